//! A language's messages. A launch needs a few dozen of them, so each is parsed when it is first used.

use std::{cell::RefCell, collections::HashMap, ops::Range};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

pub struct Messages {
    source: String,
    /// Where in the source each message is that has yet to be parsed.
    unparsed: RefCell<HashMap<String, Range<usize>>>,
    bundle: RefCell<FluentBundle<FluentResource>>,
}

impl Messages {
    pub fn new(source: String, bundle: FluentBundle<FluentResource>) -> Self {
        // Only a message's first line begins with a letter.
        let line_starts = [0].into_iter().chain(source.match_indices('\n').map(|(at, _)| at + 1));
        let begins_message =
            |&at: &usize| source.as_bytes().get(at).is_none_or(u8::is_ascii_alphabetic);
        let starts = Vec::from_iter(line_starts.filter(begins_message));
        let unparsed = starts.windows(2).filter_map(|pair| {
            let (id, _) = source[pair[0]..pair[1]].split_once(' ')?;
            Some((id.to_owned(), pair[0]..pair[1]))
        });
        Self { unparsed: RefCell::new(unparsed.collect()), bundle: bundle.into(), source }
    }

    pub fn format(&self, id: &str, variables: Option<&FluentArgs>) -> Option<String> {
        self.parse(id);
        let bundle = self.bundle.borrow();
        let pattern = bundle.get_message(id)?.value()?;
        Some(bundle.format_pattern(pattern, variables, &mut Vec::new()).into())
    }

    /// Adds the message to the bundle, with those that it quotes, as in `{ other-message }`.
    fn parse(&self, id: &str) {
        let Some(range) = self.unparsed.borrow_mut().remove(id) else { return };
        let text = &self.source[range];
        if let Ok(resource) = FluentResource::try_new(text.into()) {
            self.bundle.borrow_mut().add_resource_overriding(resource);
        }
        for (quoted, _) in text.split('{').filter_map(|rest| rest.split_once('}')) {
            self.parse(quoted.trim());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use fluent_syntax::ast::Entry;

    use super::*;

    #[test]
    fn every_message_reads_as_it_does_when_all_are_parsed_at_once() {
        for folder in fs::read_dir("locales").unwrap().map(|entry| entry.unwrap().path()) {
            let Ok(files) = fs::read_dir(&folder) else { continue };
            let source: String =
                files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
            let bundle = || FluentBundle::new(vec!["en".parse().unwrap()]);
            let (mut whole, lazy) = (bundle(), Messages::new(source.clone(), bundle()));
            whole.add_resource(FluentResource::try_new(source.clone()).unwrap()).unwrap();

            for entry in FluentResource::try_new(source).unwrap().entries() {
                let Entry::Message(message) = entry else { continue };
                let expected =
                    whole.format_pattern(message.value.as_ref().unwrap(), None, &mut Vec::new());
                assert_eq!(
                    lazy.format(message.id.name, None).as_deref(),
                    Some(&*expected),
                    "{folder:?}"
                );
            }
        }
    }
}

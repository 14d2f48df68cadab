//! Elements, built by calls. `html!` expands to some 250 bytes of wasm for each element, so it is
//! kept for components, and for rows and cells, which it builds fastest.

use std::{cell::RefCell, rc::Rc};

use yew::{
    prelude::*,
    virtual_dom::{AttributeOrProperty, Attributes, Listener, ListenerKind, VList, VTag},
};

pub type Handler = Callback<Event>;

/// The events that are listened for.
#[derive(Clone, Copy)]
pub enum On {
    Change,
    Click,
    Close,
    ContextMenu,
    Input,
    PointerDown,
    Submit,
}

/// Boxed, so that a call passes one pointer.
#[must_use]
pub struct Tag(Box<Parts>);

struct Parts {
    element: VTag,
    names: Vec<&'static str>,
    values: Vec<Option<AttributeOrProperty>>,
    children: Vec<Html>,
}

/// `spec` is the element's name and then its classes, as in `button round primary`.
pub fn tag(spec: &'static str) -> Tag {
    match spec.split_once(' ') {
        Some((name, class)) => tag(name).attr("class", class),
        None => {
            let element = VTag::new(spec);
            Tag(Parts { element, names: Vec::new(), values: Vec::new(), children: Vec::new() }
                .into())
        }
    }
}

pub fn group(parts: impl Into<Vec<Html>>) -> Html {
    VList::with_children(parts.into(), None).into()
}

/// Not generic over the iterator, so that there is one copy of the loop.
pub fn list(parts: &mut dyn Iterator<Item = Html>) -> Html {
    let mut all = Vec::new();
    parts.for_each(|part| all.push(part));
    group(all)
}

impl Tag {
    pub fn attr(self, name: &'static str, value: impl Into<AttrValue>) -> Self {
        self.set(name, Some(value.into()))
    }

    pub fn attr_if(self, name: &'static str, value: Option<impl Into<AttrValue>>) -> Self {
        self.set(name, value.map(Into::into))
    }

    /// An attribute that is either there or not, such as `disabled`.
    pub fn flag(self, name: &'static str, on: bool) -> Self {
        self.attr_if(name, on.then_some(""))
    }

    /// An attribute that reads `true` or `false`, as ARIA's states do.
    pub fn state(self, name: &'static str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    fn set(mut self, name: &'static str, value: Option<AttrValue>) -> Self {
        self.0.names.push(name);
        self.0.values.push(value.map(AttributeOrProperty::Attribute));
        self
    }

    pub fn value(mut self, value: String) -> Self {
        self.0.element.set_value(AttrValue::from(value));
        self
    }

    pub fn checked(mut self, checked: bool) -> Self {
        self.0.element.set_checked(checked);
        self
    }

    pub fn node(mut self, node: &NodeRef) -> Self {
        self.0.element.node_ref = node.clone();
        self
    }

    /// With another key it is another element.
    pub fn key(mut self, key: usize) -> Self {
        self.0.element.key = Some(key.into());
        self
    }

    pub fn on(mut self, kind: On, handler: Handler) -> Self {
        self.0.element.add_listener(Rc::new(Listening(kind, handler)));
        self
    }

    pub fn on_click(self, handler: Handler) -> Self {
        self.on(On::Click, handler)
    }

    pub fn child(mut self, child: Html) -> Self {
        self.0.children.push(child);
        self
    }

    /// A child that is absent keeps its place, so that those after it stay the same elements.
    pub fn maybe(self, child: Option<Html>) -> Self {
        self.child(child.unwrap_or_default())
    }

    pub fn with(self, child: Self) -> Self {
        self.child(child.end())
    }

    pub fn text(self, text: &str) -> Self {
        self.child(text.into())
    }

    pub fn end(self) -> Html {
        let Parts { mut element, names, values, children } = *self.0;
        element.attributes = Attributes::Dynamic { keys: interned(names), values: values.into() };
        if let Some(content) = element.children_mut() {
            *content = group(children);
        }
        Html::VTag(element.into())
    }
}

/// Where two elements have the very same list of names, Yew compares their values in order, with no
/// hashing. Each list is kept for good; the code has about a hundred.
fn interned(names: Vec<&'static str>) -> &'static [&'static str] {
    thread_local! {
        static LISTS: RefCell<Vec<&'static [&'static str]>> = const { RefCell::new(Vec::new()) };
    }
    LISTS.with_borrow_mut(|lists| {
        lists.iter().copied().find(|&known| known == names).unwrap_or_else(|| {
            lists.push(names.leak());
            lists[lists.len() - 1]
        })
    })
}

struct Listening(On, Handler);

impl Listener for Listening {
    fn kind(&self) -> ListenerKind {
        match self.0 {
            On::Change => ListenerKind::onchange,
            On::Click => ListenerKind::onclick,
            On::Close => ListenerKind::onclose,
            On::ContextMenu => ListenerKind::oncontextmenu,
            On::Input => ListenerKind::oninput,
            On::PointerDown => ListenerKind::onpointerdown,
            On::Submit => ListenerKind::onsubmit,
        }
    }

    fn handle(&self, event: Event) {
        self.1.emit(event);
    }

    fn passive(&self) -> bool {
        false
    }
}

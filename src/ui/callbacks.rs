use yew::Callback;

pub trait ReformSome<Out> {
    /// Like `reform`, but the callback is skipped when `convert` returns `None`. Yew's own
    /// `filter_reform` gives a callback that an element does not take.
    fn reform_some<In>(&self, convert: impl Fn(In) -> Option<Out> + 'static) -> Callback<In>;
}

impl<Out: 'static> ReformSome<Out> for Callback<Out> {
    fn reform_some<In>(&self, convert: impl Fn(In) -> Option<Out> + 'static) -> Callback<In> {
        let callback = self.clone();
        Callback::from(move |input| {
            if let Some(output) = convert(input) {
                callback.emit(output);
            }
        })
    }
}

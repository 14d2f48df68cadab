//! Everything but the board: a sheet on a phone, a dialog on a desktop.

mod backup;
mod best_times;
mod charts;
mod custom_level;
mod daily;
mod game_figures;
mod help;
mod learn;
mod level_picker;
mod menu;
mod new_game;
mod open;
mod settings;
mod share;
mod statistics;

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::{
    Props,
    icon::Icon,
    tag::{On, group, tag},
    widgets::{icon_button, paragraph, report},
};
use crate::{
    i18n::Msg,
    platform::page,
    state::{Action, Sheet, State},
};

/// A modal `<dialog>`, so that the browser holds the focus in it and closes it on Escape.
pub struct Sheets {
    dialog: NodeRef,
    /// The sheet that has been given the focus, and whether it was asking something.
    greeted: Option<(Msg, bool)>,
    /// A press that began inside, such as a drag of a slider, is no click on the backdrop.
    pressed_outside: bool,
}

impl Component for Sheets {
    /// A `pointerdown` or a `click`.
    type Message = Event;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { dialog: NodeRef::default(), greeted: None, pressed_outside: false }
    }

    fn update(&mut self, context: &Context<Self>, event: Event) -> bool {
        // Only the backdrop reports the dialog itself as its target.
        let is_outside = event.target_unchecked_into::<Element>().tag_name() == "DIALOG";
        let is_click = event.type_() == "click";
        if std::mem::replace(&mut self.pressed_outside, is_outside && !is_click)
            && is_outside
            && is_click
        {
            context.props().dispatch.send(Action::CloseSheet);
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, state) = (context.props(), &context.props().state);
        let Some(sheet) = state.sheet else { return Html::default() };
        let back = parent(sheet, state)
            .map(|parent| icon_button(Icon::Back, props.text(Msg::Back), props.opens(parent)));
        let heading = tag("h2").attr("id", "sheet-title").attr("tabindex", "-1");
        let head = tag("div sheet-head")
            .maybe(back)
            .with(heading.text(props.text(title(sheet))))
            .child(icon_button(Icon::Close, props.text(Msg::Close), props.on(Action::CloseSheet)));
        let told = state.report.as_ref().map(|told| report(told, state.language()));
        let body = tag("div sheet-body")
            .child(group([tag("div")
                .key(title(sheet) as usize)
                .child(content(sheet, props))
                .end()]))
            .with(tag("div report").attr("role", "status").maybe(told));
        let press = context.link().callback(|event| event);
        tag("dialog sheet")
            .node(&self.dialog)
            .attr("aria-labelledby", "sheet-title")
            .on(On::PointerDown, press.clone())
            .on_click(press)
            .on(On::Close, props.on(Action::CloseSheet))
            .with(head)
            .with(body)
            .end()
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        let Some(dialog) = self.dialog.cast::<HtmlDialogElement>() else { return };
        if first {
            let _ = dialog.show_modal();
        }
        let shown = context.props().state.sheet.map(|sheet| (title(sheet), sheet == Sheet::Erase));
        if std::mem::replace(&mut self.greeted, shown) != shown {
            let find = |selector| dialog.query_selector(selector).ok().flatten();
            page::focus(find(".question").or_else(|| find("h2")));
        }
    }

    /// Closing it, not only removing it, is what gives the focus back.
    fn destroy(&mut self, _: &Context<Self>) {
        self.dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close);
    }
}

fn title(sheet: Sheet) -> Msg {
    match sheet {
        Sheet::NewGame => Msg::NewGame,
        Sheet::Menu => Msg::Menu,
        Sheet::Daily(_) => Msg::DailyBoard,
        Sheet::Open => Msg::Open,
        Sheet::Learn => Msg::Learn,
        Sheet::BestTimes(_) => Msg::BestTimes,
        Sheet::Statistics(_) => Msg::Statistics,
        Sheet::Game(..) => Msg::GameFigures,
        Sheet::Share(..) => Msg::Share,
        Sheet::Settings => Msg::Settings,
        Sheet::Backup | Sheet::Erase => Msg::Backup,
        Sheet::Help => Msg::Help,
    }
}

/// The sheet that the back arrow leads to.
fn parent(sheet: Sheet, state: &State) -> Option<Sheet> {
    match sheet {
        Sheet::NewGame | Sheet::Menu => None,
        Sheet::Game(id, _) if state.coach.reviewing().is_some_and(|open| open.of.id == id) => None,
        Sheet::Game(_, category) => Some(Sheet::Statistics(category)),
        // A game that goes on has no figures yet.
        Sheet::Share(id, category)
            if state.held(id).is_none_or(|game| game.outcome().is_some()) =>
        {
            Some(Sheet::Game(id, category))
        }
        _ => Some(Sheet::Menu),
    }
}

fn content(sheet: Sheet, props: &Props) -> Html {
    let shown = match sheet {
        Sheet::NewGame => Some(new_game::new_game(props)),
        Sheet::Menu => Some(menu::menu(props)),
        Sheet::Daily(day) => Some(daily::daily(day, props)),
        Sheet::Open => Some(open::open(props)),
        Sheet::Learn => Some(learn::learn(props)),
        Sheet::BestTimes(category) => Some(best_times::best_times(category, props)),
        Sheet::Statistics(category) => statistics::statistics(category, props),
        Sheet::Game(id, category) => props
            .state
            .sheet_game()
            .and_then(|game| game_figures::figures(game, Sheet::Share(id, category), props)),
        Sheet::Share(..) => props.state.sheet_game().map(|game| share::share(game, props)),
        Sheet::Settings => Some(settings::settings(props)),
        Sheet::Backup | Sheet::Erase => Some(backup::backup(sheet == Sheet::Erase, props)),
        Sheet::Help => Some(help::help(props)),
    };
    // Only the sheets that read the history can lack their content.
    shown.unwrap_or_else(|| match props.state.found {
        None if props.state.lookup().is_some() => {
            paragraph("empty loading", props.text(Msg::Loading))
        }
        Some(Err(fault)) => paragraph("empty", props.state.language().fault(fault)),
        _ => paragraph("empty", props.text(Msg::GameGone)),
    })
}

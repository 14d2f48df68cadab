//! One cell: a single element with no listeners and no style of its own, as there are thousands.

use minesweeper_engine::{Coord, Label, Mark, Place, Tile};
use minesweeper_model::PENCIL_GROUPS;
use minesweeper_surface::{digit_or_sign, state_name};
use yew::prelude::*;

use super::board::survey::Surroundings;
use crate::{i18n::Translator, platform::renders};

/// All that one cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellView {
    pub cell: Coord,
    /// Its column in the grid, which is not its `x` when the board is turned.
    pub column: u8,
    pub tile: Tile,
    pub pose: Pose,
    pub is_faded: bool,
    pub surroundings: Option<Surroundings>,
    /// Its number is one off, so a 0 is written out.
    pub lies: bool,
    /// The number that is pointed at counts it.
    pub is_lit: bool,
    pub annotation: Annotation,
    pub has_tab_stop: bool,
    /// The row or the column along which the tab stop has come to it.
    pub reached_along: Option<Place>,
}

/// What the coach and a puzzle add to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Annotation {
    pub mark: Option<Mark>,
    pub label: Option<Label>,
    pub colour: Option<u8>,
    /// A bit for each pencilled group that it is in.
    pub groups: u8,
    pub odds: Option<Odds>,
}

/// The chance of a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    pub percent: u8,
    pub is_exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Resting,
    Sunk,
    /// The last move opened or flagged it.
    Fresh,
    /// There was no flag left for it.
    Refusing,
    /// An exercise turned the move down.
    Shaking,
    /// It is out of view, and in the page only to keep the focus.
    Stray,
}

#[derive(Properties, PartialEq)]
pub struct CellProps {
    pub view: CellView,
    /// The row passes this down, since thousands of subscriptions to a context would be slow.
    pub translator: Translator,
}

/// This is a struct component, because a function's hooks cost time that shows in a large opening.
pub struct Cell {
    /// `data-x`, `data-y` and `aria-colindex`. A cell's key keeps them the same for life.
    place: [AttrValue; 3],
}

impl Component for Cell {
    type Message = ();
    type Properties = CellProps;

    fn create(context: &Context<Self>) -> Self {
        let CellView { cell, column, .. } = context.props().view;
        Self { place: [cell.x, cell.y, column + 1].map(|number| number.to_string().into()) }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        renders::count("Cell");
        let CellProps { view, translator } = context.props();
        let (Annotation { mark, odds, .. }, [x, y, column]) = (view.annotation, &self.place);
        if view.tile == Tile::Hole {
            return html! { <i class="hole" /> };
        }
        let text = digit_or_sign(view.tile).or(view.shows_zero().then_some("0"));
        let text = text.map(AttrValue::Static).map(Html::from).unwrap_or_default();
        // Orca reads a cell's text in place of its name, and adds the row or the column if that has
        // changed. So the cell that takes the focus has text for it, which the style sheet writes.
        let text = match view.has_tab_stop {
            true => html! {
                <><span aria-hidden="true">{ text }</span><span data-said={view.said(translator)} /></>
            },
            false => text,
        };
        html! {
            <div
                role="gridcell"
                class="cell"
                data-pose={view.pose.name()}
                data-x={x}
                data-y={y}
                data-state={state_name(view.tile)}
                data-faded={view.is_faded.then_some("")}
                data-lit={view.is_lit.then_some("")}
                tabindex={if view.has_tab_stop { "0" } else { "-1" }}
                aria-colindex={column}
                data-mark={mark.map(mark_name)}
                data-letter={view.annotation.label.map(Label::letter)}
                data-colour={view.annotation.colour.map(|colour| colour.to_string())}
                data-odds={odds.map(Odds::figure)}
                aria-label={view.spoken(translator)}
                aria-description={view.surroundings.map(|surroundings| surroundings.spoken(view.tile, view.lies, translator))}
            >
                { text }
            </div>
        }
    }
}

impl CellView {
    fn shows_zero(&self) -> bool {
        self.lies && self.tile == Tile::Open(0)
    }

    fn said(&self, t: &Translator) -> String {
        let said = self.annotation.spoken_after(t.shown_tile(self.tile, self.lies), t);
        self.reached_along.into_iter().fold(said, |said, line| format!("{said}, {}", t.area(line)))
    }

    fn spoken(&self, t: &Translator) -> String {
        self.annotation.spoken_after(t.cell(t.shown_tile(self.tile, self.lies), self.cell), t)
    }
}

impl Annotation {
    pub fn spoken_after(self, mut label: String, t: &Translator) -> String {
        let odds = self.odds.map(|Odds { percent, is_exact }| {
            t.format(
                if is_exact { "cell-odds" } else { "cell-odds-about" },
                [("percent", percent.into())],
            )
        });
        let mark = self.mark.map(|mark| t.mark(mark));
        let colour = self.colour.map(|colour| t.area(Place::Colour(colour)));
        let groups = (0..PENCIL_GROUPS).filter(|group| self.groups >> group & 1 == 1);
        let extras = [colour, self.label.map(Label::letter), mark, odds].into_iter().flatten();
        for extra in extras.chain(groups.map(|group| t.pencil_group(group))) {
            label.extend([", ", &extra]);
        }
        label
    }
}

impl Odds {
    /// A certainty is exact even among estimates.
    fn figure(self) -> String {
        match self.percent {
            1..100 if !self.is_exact => format!("~{}", self.percent),
            _ => self.percent.to_string(),
        }
    }
}

impl Pose {
    /// This is an attribute and not a class, which Yew would split and join again for every cell.
    fn name(self) -> Option<&'static str> {
        match self {
            Self::Resting => None,
            Self::Sunk => Some("sunk"),
            Self::Fresh => Some("fresh"),
            Self::Refusing => Some("refusing"),
            Self::Shaking => Some("shaking"),
            Self::Stray => Some("stray"),
        }
    }
}

fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Ring => "ring",
        Mark::Group => "group",
        Mark::Safe => "safe",
        Mark::Mine => "mine",
        Mark::SupposedSafe => "safe supposed",
        Mark::SupposedMine => "mine supposed",
        Mark::Wrong => "wrong",
        Mark::Doubted => "doubted",
    }
}

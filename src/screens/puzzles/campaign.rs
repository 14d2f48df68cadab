//! The campaign's chapters in the order of its path, each with a picture of every puzzle. Nothing is locked.

use std::rc::Rc;

use minesweeper_core::{PuzzleAction, ScreenAction, Sheet, State};
use minesweeper_engine::{Board, CampaignId, Puzzle};
use minesweeper_model::{PuzzleId, PuzzleResult, Puzzles};
use yew::prelude::*;

use crate::{
    components::thumbnail,
    i18n::{Translator, dotted, use_translator},
    store::{Dispatcher, use_dispatcher},
    ui::{Icon, MenuItem, ProgressCard, explained},
};

#[derive(Properties, PartialEq)]
pub struct CampaignProps {
    begun: Rc<Puzzles>,
}

impl CampaignProps {
    pub fn of(state: &State) -> Self {
        Self { begun: state.records.puzzles().clone() }
    }
}

#[component]
pub fn Campaign(CampaignProps { begun }: &CampaignProps) -> Html {
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    let campaign = use_memo((), |()| {
        Vec::from_iter(CampaignId::path().filter_map(|id| Some((id, id.puzzle()?))))
    });
    let next = begun.next_in_campaign();
    let solved = |puzzles: &[(CampaignId, Puzzle)]| {
        let done = puzzles.iter().filter(|&&(id, _)| begun.campaign_result(id).is_some()).count();
        (done, t.format("puzzles-solved", [("done", done.into()), ("all", puzzles.len().into())]))
    };
    let tile = |&(id, ref puzzle): &(CampaignId, Puzzle)| {
        let under_way = begun.get(puzzle).filter(|attempt| !attempt.is_solved());
        let board = under_way.map_or_else(|| puzzle.board(), |one| one.board().cells().clone());
        let (result, is_next) = (begun.campaign_result(id), next == Some(id));
        html! { <li>{ puzzle_tile(id, &board, result, is_next, &t, &dispatcher) }</li> }
    };
    let chapter = |puzzles: &[(CampaignId, Puzzle)]| {
        let chapter = puzzles[0].0.chapter;
        html! {
            <details class="fold chapter" open={next.is_some_and(|next| next.chapter == chapter)}>
                <summary>
                    { thumbnail(&puzzles[puzzles.len() / 2].1.board()) }
                    { explained(t.chapter(chapter), solved(puzzles).1) }
                    { Icon::More.html() }
                </summary>
                <ol class="puzzle-tiles">{ for puzzles.iter().map(tile) }</ol>
            </details>
        }
    };
    let (done, how_far) = solved(&campaign);
    let (title, label, onclick) = match next {
        Some(id) => (
            format!("{} {id}", t.text("puzzle")),
            t.text(if done == 0 && begun.is_empty() { "start" } else { "go-on" }),
            dispatcher.on(PuzzleAction::Open(id)),
        ),
        None => (
            t.text("endless-puzzles"),
            t.text("play"),
            dispatcher.on(ScreenAction::OpenSheet(Sheet::EndlessPuzzles)),
        ),
    };
    let latest = begun.latest_first().first().map(|attempt| attempt.id());
    let plays_endless = matches!(latest, Some(PuzzleId::Endless(_)));
    let endless = html! {
        <div class="menu aside endless">
            <MenuItem
                icon={Icon::Endless}
                label={t.text("endless-puzzles")}
                note={t.text("endless-note")}
                onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::EndlessPuzzles))}
            />
        </div>
    };
    html! {
        <>
            { ProgressCard { how_far, done, all: campaign.len(), title, label, onclick }.html() }
            if done == 0 {
                <p class="note">{ t.text("about-puzzles") }</p>
            }
            if plays_endless {
                { endless.clone() }
            }
            { for campaign.chunk_by(|(one, _), (next, _)| one.chapter == next.chapter).map(chapter) }
            if !plays_endless {
                { endless }
            }
        </>
    }
}

fn puzzle_tile(
    id: CampaignId,
    board: &Board,
    result: Option<PuzzleResult>,
    is_next: bool,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Html {
    let (class, icon, said) = match result {
        None => (None, None, None),
        Some(PuzzleResult::Solved) => {
            (Some("solved"), Some(Icon::Tick), Some(t.text("puzzle-solved")))
        }
        Some(PuzzleResult::Star) => {
            (Some("star"), Some(Icon::Star), Some(t.text("puzzle-starred")))
        }
    };
    html! {
        <button
            type="button"
            {class}
            aria-label={dotted([Some(format!("{} {id}", t.text("puzzle"))), said])}
            aria-current={is_next.then_some("step")}
            onclick={dispatcher.on(PuzzleAction::Open(id))}
        >
            { thumbnail(board) }
            <span>{ t.count(id.number.into()) }{ icon.map(Icon::html).unwrap_or_default() }</span>
        </button>
    }
}

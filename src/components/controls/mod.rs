//! The row under the thumb. It holds what is wanted now, and always the menu.

mod pace_chart;
mod playback;

use minesweeper_core::{
    AfterDaily, AnalysisAction, CoachAction, GameAction, LinkAction, PuzzleAction, Replay,
    ReviewAction, ScreenAction, Sheet, State, Study, WorkoutAction,
};
use minesweeper_engine::{Coord, Shape, Status};
use minesweeper_model::{PuzzleId, RaceResult, Rival, Topic, Workout};
use yew::prelude::*;

use crate::{
    i18n::{Translator, use_translator},
    platform::{page, renders},
    store::{Dispatcher, use_dispatcher},
    ui::{Button, Icon, IconButton, ReformSome},
};

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    row: ButtonRow,
    /// Leaving the review returns to a list of games, and not to the game in play.
    has_list_behind: bool,
}

#[derive(Clone, PartialEq)]
enum ButtonRow {
    /// A game without flags has no flag mode.
    Play {
        flag_mode: Option<bool>,
        has_pencil: bool,
        /// A drill or a run has no button for hints.
        can_hint: Option<bool>,
        is_study: bool,
    },
    AfterWin {
        share: Sheet,
        is_given: bool,
    },
    AfterDailyWin {
        share: Sheet,
        next: AfterDaily,
    },
    AfterExercise {
        next: Option<Topic>,
        shape: Shape,
    },
    AfterRace {
        result: RaceResult,
        is_daily: bool,
    },
    AfterLostRace,
    AfterLoss {
        is_newcomer: bool,
        is_daily: bool,
        is_given: bool,
    },
    AfterPuzzle {
        is_daily: bool,
    },
    Review(Box<Replay>),
    AfterWorkout(Workout),
    Check {
        /// Whether the picture is on show, if there is one.
        shows_picture: Option<bool>,
        /// The cell in doubt that is being asked about.
        asked: Option<Coord>,
        has_doubts: bool,
        is_impossible: bool,
    },
}

impl ControlsProps {
    pub fn of(state: &State) -> Self {
        let (game, study) = (state.games.current(), state.table.study());
        let (is_daily, is_given) = (game.origin.day().is_some(), game.is_given());
        let share = Sheet::Share(game.id, game.category());
        let row = match (study, game.status()) {
            (Some(Study::Review(replay)), _) => ButtonRow::Review(replay.clone().into()),
            (Some(Study::Analysis(analysis)), _) if analysis.is_being_checked() => {
                ButtonRow::Check {
                    shows_picture: analysis.picture().map(|_| analysis.shows_picture()),
                    asked: analysis
                        .selected()
                        .filter(|_| analysis.is_asking())
                        .map(|(cell, _)| cell),
                    has_doubts: !analysis.draft().asked.is_empty(),
                    is_impossible: analysis.contradiction().is_some(),
                }
            }
            (Some(Study::Workout(shown)), _) if shown.workout().is_over() => {
                ButtonRow::AfterWorkout(shown.workout().clone())
            }
            (Some(Study::Puzzle(solving)), _) if solving.attempt().is_solved() => {
                ButtonRow::AfterPuzzle {
                    is_daily: matches!(solving.attempt().id(), PuzzleId::Daily(_)),
                }
            }
            (Some(Study::Exercise(exercise)), _) if exercise.is_done() => {
                ButtonRow::AfterExercise {
                    next: exercise.next_topic(&state.records),
                    shape: exercise.game().size().shape(),
                }
            }
            (None, Status::Won) => match (game.race_result(), AfterDaily::of(state)) {
                (Some(result), _) if result.rival == Rival::Friend => {
                    ButtonRow::AfterRace { result, is_daily }
                }
                (_, Some(next)) => ButtonRow::AfterDailyWin {
                    share: game.counted_day().map_or(share, Sheet::Daily),
                    next,
                },
                _ => ButtonRow::AfterWin { share, is_given },
            },
            (None, _) if state.offers_rematch() => ButtonRow::AfterLostRace,
            (None, Status::Lost) => {
                ButtonRow::AfterLoss { is_newcomer: state.is_newcomer(), is_daily, is_given }
            }
            _ => ButtonRow::Play {
                flag_mode: state.allows_flags().then(|| state.flag_mode()),
                has_pencil: state.table.pencil().is_some(),
                can_hint: state.table.working_out().is_none().then(|| state.can_hint()),
                is_study: study.is_some(),
            },
        };
        Self { row, has_list_behind: state.list_behind_review().is_some() }
    }
}

#[component]
pub fn Controls(&ControlsProps { ref row, has_list_behind }: &ControlsProps) -> Html {
    renders::count("Controls");
    let (t, dispatcher) = (use_translator(), use_dispatcher());
    html! {
        <footer class="controls">
            if let ButtonRow::Review(replay) = row {
                { playback::scrubber(replay, &t, &dispatcher) }
            }
            <div class="thumb-row">
                { buttons(row, has_list_behind, &t, &dispatcher) }
                <IconButton
                    class="open-menu"
                    icon={Icon::Menu}
                    label={t.text("menu")}
                    onclick={dispatcher.on(ScreenAction::OpenSheet(Sheet::Menu))}
                />
            </div>
        </footer>
    }
}

fn buttons(
    row: &ButtonRow,
    has_list_behind: bool,
    t: &Translator,
    dispatcher: &Dispatcher,
) -> Html {
    let leave = |icon: Icon| {
        let onclick = dispatcher.on(CoachAction::LeaveStudy);
        let label = t.text(if has_list_behind { "back" } else { "back-to-game" });
        html! { <IconButton class="leave" {icon} {label} shortcut="Escape" {onclick} /> }
    };
    let back = || leave(Icon::Back);
    let undo = |is_primary: bool| {
        let (class, onclick) =
            (classes!(is_primary.then_some("primary")), dispatcher.on(ReviewAction::Undo));
        html! { <Button {class} icon={Icon::Undo} label={t.text("undo")} shortcut="U" {onclick} /> }
    };
    // N leaves a given board, where this button deals it again.
    let again = |is_primary: bool, label: String, is_given: bool| {
        let (class, shortcut) =
            (classes!(is_primary.then_some("primary")), (!is_given).then_some("N"));
        html! {
            <Button {class} {label} {shortcut} onclick={dispatcher.on(GameAction::PlayAgain)} />
        }
    };
    let share_win = |sheet| {
        let onclick = dispatcher.on(ScreenAction::OpenSheet(sheet));
        html! { <IconButton icon={Icon::Share} label={t.text("share-win")} {onclick} /> }
    };
    match *row {
        ButtonRow::Play { flag_mode, has_pencil, can_hint, is_study } => html! {
            <>
                if is_study {
                    { back() }
                } else {
                    <IconButton
                        icon={Icon::Restart}
                        label={t.text("new-game")}
                        shortcut="N"
                        onclick={dispatcher.on(GameAction::NewGame)}
                    />
                }
                if let Some(flag_mode) = flag_mode {
                    { dig_or_flag(flag_mode, has_pencil, t, dispatcher) }
                } else {
                    <p class="no-flags">{ t.text("no-flags") }</p>
                }
                if let Some(enabled) = can_hint {
                    <IconButton
                        class="hint"
                        icon={Icon::Bulb}
                        label={t.text("hint")}
                        shortcut="H"
                        {enabled}
                        onclick={dispatcher.on(CoachAction::Hint)}
                    />
                }
            </>
        },
        ButtonRow::AfterWin { share, is_given } => html! {
            <>{ share_win(share) }{ again(true, t.text("play-again"), is_given) }</>
        },
        ButtonRow::AfterDailyWin { share, next } => {
            let (label, onclick) = match next {
                AfterDaily::Board(day) => {
                    (t.text("todays-board"), dispatcher.on(GameAction::PlayDaily(day)))
                }
                AfterDaily::Puzzle(day) => {
                    (t.text("daily-puzzle"), dispatcher.on(PuzzleAction::OpenDaily(day)))
                }
                AfterDaily::NewGame => (t.text("new-game"), dispatcher.on(GameAction::NewGame)),
            };
            html! { <>{ share_win(share) }<Button class="primary" {label} {onclick} /></> }
        }
        ButtonRow::AfterExercise { next, shape } => {
            let play = match shape {
                Shape::Square => dispatcher.on(CoachAction::LeaveStudy),
                _ => dispatcher.on(ScreenAction::OpenSheet(Sheet::Shape(shape))),
            };
            html! {
                <>
                    <Button class={classes!(next.is_none().then_some("primary"))} label={t.text("play-a-game")} onclick={play} />
                    if let Some(next) = next {
                        <Button
                            class="primary"
                            label={t.text(if matches!(next, Topic::Lesson(_)) { "next-lesson" } else { "another" })}
                            onclick={dispatcher.on(CoachAction::Practise(next))}
                        />
                    }
                </>
            }
        }
        ButtonRow::AfterRace { result, is_daily } => {
            html! {
                <>
                    <IconButton
                        icon={Icon::Restart}
                        label={t.text(if is_daily { "practise-again" } else { "play-again" })}
                        onclick={dispatcher.on(GameAction::PlayAgain)}
                    />
                    <Button
                        class="primary"
                        icon={Icon::Share}
                        label={t.text("send-it-back")}
                        onclick={dispatcher.on(LinkAction::SendBack(t.sent_back(result)))}
                    />
                </>
            }
        }
        ButtonRow::AfterLostRace => html! {
            <>
                <IconButton icon={Icon::Undo} label={t.text("undo")} shortcut="U" onclick={dispatcher.on(ReviewAction::Undo)} />
                <IconButton icon={Icon::Restart} label={t.text("play-again")} onclick={dispatcher.on(GameAction::PlayAgain)} />
                <Button class="primary" label={t.text("rematch")} onclick={dispatcher.on(GameAction::Rematch)} />
            </>
        },
        ButtonRow::AfterLoss { is_newcomer, is_daily, is_given } => html! {
            <>
                { undo(is_newcomer) }
                { again(
                    !is_newcomer,
                    t.text(if is_daily { "try-again" } else { "play-again" }),
                    is_given,
                ) }
            </>
        },
        ButtonRow::AfterPuzzle { is_daily } => html! {
            <>
                { back() }
                <Button
                    class="primary"
                    label={t.text(if is_daily { "your-month" } else { "next-puzzle" })}
                    onclick={dispatcher.on(PuzzleAction::Next)}
                />
            </>
        },
        ButtonRow::Review(ref replay) => html! {
            <>
                if replay.shows_par() {
                    <IconButton
                        class="leave"
                        icon={Icon::Close}
                        label={t.text("back-to-review")}
                        shortcut="Escape"
                        onclick={dispatcher.on(ReviewAction::WatchPar(false))}
                    />
                } else {
                    // An arrow would pass for one of the steps beside it.
                    { leave(Icon::Close) }
                }
                { playback::transport(replay, t, dispatcher) }
            </>
        },
        ButtonRow::Check { shows_picture, asked, has_doubts, is_impossible } => {
            let label = t.text(match asked {
                Some(_) => "thats-right",
                None if has_doubts => "check-doubts",
                None => "show-safe-cell",
            });
            html! {
                <>
                    { back() }
                    if let Some(pressed) = shows_picture {
                        <IconButton icon={Icon::Picture} label={t.text("your-picture")} {pressed} onclick={dispatcher.on(AnalysisAction::TogglePicture)} />
                    }
                    // The name changes with the question, so that a double tap cannot answer two.
                    <button type="button" class="button primary" name={asked.map(|cell| cell.to_string())} aria-disabled={(is_impossible && !has_doubts).then_some("true")} onclick={dispatcher.on(AnalysisAction::GoOn)}><span>{ label }</span></button>
                </>
            }
        }
        ButtonRow::AfterWorkout(ref workout) => html! {
            <>
                { back() }
                if workout.drill.is_none() {
                    <IconButton
                        icon={Icon::Share}
                        label={t.text("share-result")}
                        onclick={dispatcher.on(WorkoutAction::Share(t.shared_run(workout)))}
                    />
                }
                <Button
                    class="primary"
                    label={t.text(if workout.drill.is_some() { "another" } else { "new-run" })}
                    onclick={dispatcher.on(WorkoutAction::Again)}
                />
            </>
        },
    }
}

fn dig_or_flag(flag_mode: bool, has_pencil: bool, t: &Translator, dispatcher: &Dispatcher) -> Html {
    let (icon, dig, flag) = if has_pencil {
        (Icon::Tick, t.text("suppose-safe"), t.text("suppose-mine"))
    } else {
        (Icon::Dig, t.text("dig"), t.text("flag"))
    };
    // It looks like two buttons, so a tap on the chosen one must not choose the other.
    let onclick = dispatcher.on(GameAction::ToggleFlagMode).reform_some(|event: MouseEvent| {
        (!page::target_matches(&event, ".chosen, .chosen *")).then_some(event)
    });
    html! {
        <button
            type="button"
            class={classes!("mode", has_pencil.then_some("supposing"))}
            role="switch"
            aria-checked={flag_mode.to_string()}
            aria-label={t.text("flag-mode")}
            {onclick}
        >
            <span class={(!flag_mode).then_some("chosen")}>{ icon.html() }<span>{ dig }</span></span>
            <span class={flag_mode.then_some("chosen")}>{ Icon::Flag.html() }<span>{ flag }</span></span>
        </button>
    }
}

//! Reading a board from a picture, and marking its corners where that fails.

use minesweeper_model::messages::reader::{BadPicture, Crop, ReadPicture};

use super::file_task;
use crate::{
    FileHandle, Picture, Sheet, State, TaskResult,
    context::Context,
    tasks::FileTask,
    update::{shared::sheets, study::analysis},
};

/// The corners start inside the picture, where they can be seen and grasped.
const FIRST_CORNERS: Crop = [0.1, 0.1, 0.9, 0.9];

#[derive(Clone, Debug, PartialEq)]
pub enum PictureAction {
    Open(FileHandle),
    /// Opens the picture of the analysis on show, to mark its corners anew.
    MarkCorners,
    MoveCorners(Crop),
    ReadMarked,
}

pub fn update(state: &mut State, cx: &mut Context, action: PictureAction) {
    match action {
        PictureAction::Open(file) => read(state, file, None),
        PictureAction::MarkCorners => {
            if let Some(picture) = state.picture().cloned() {
                mark_corners(state, cx, picture);
            }
        }
        PictureAction::MoveCorners(crop) => {
            if let Some(picture) = &mut state.marked_picture {
                picture.crop = crop;
            }
        }
        PictureAction::ReadMarked => {
            if let Some(Picture { file, crop }) = state.marked_picture.clone() {
                read(state, file, Some(crop));
            }
        }
    }
}

fn read(state: &mut State, file: FileHandle, corners: Option<Crop>) {
    if !file_task::make_way(state) {
        return;
    }
    let job = ReadPicture { corners };
    let job =
        state.reader.ask_with_file(job, Some(file.clone()), move |state, cx, read| match read {
            Some(Ok((draft, crop))) => {
                analysis::begin(state, cx, draft.into());
                if let Some(analysis) = state.table.analysis_mut() {
                    analysis.picture = Some(Picture { file, crop });
                }
            }
            Some(Err(why)) => {
                // Corners that are being marked stay, since the player may have moved them meanwhile.
                if corners.is_none() && matches!(why, BadPicture::NoBoard | BadPicture::Unclear) {
                    mark_corners(state, cx, Picture { file, crop: FIRST_CORNERS });
                }
                state.screen.show_result(cx, TaskResult::BadPicture(why));
            }
            None => state.screen.show_result(cx, TaskResult::ReaderFailed),
        });
    state.file_task = FileTask::Opening(job);
}

fn mark_corners(state: &mut State, cx: &mut Context, picture: Picture) {
    sheets::show_sheet(state, cx, Some(Sheet::Corners));
    state.marked_picture = Some(picture);
}

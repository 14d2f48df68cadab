//! The workers. The core decides when to post to one, and when to stop it.

use minesweeper_core::{Action, FileHandle, Worker, WorkerEvent};
use wasm_bindgen::prelude::*;
use web_sys::Blob;
use yew::Callback;

use super::files::blob_of;

#[wasm_bindgen(raw_module = "./page/workers.js")]
extern "C" {
    /// `worker-messages.d.ts` describes it.
    type FromWorker;
    #[wasm_bindgen(method, getter, js_name = type)]
    fn kind(this: &FromWorker) -> String;
    #[wasm_bindgen(method, getter)]
    fn reply(this: &FromWorker) -> Vec<u8>;

    #[wasm_bindgen(js_name = listen)]
    fn listen_to(name: &str, report: JsValue);
    #[wasm_bindgen(js_name = prepareSolver)]
    pub fn prepare_solver();
    #[wasm_bindgen(js_name = post)]
    fn post_to(name: &str, request: &[u8], file: Option<&Blob>);
    #[wasm_bindgen(js_name = stop)]
    fn stop_named(name: &str);
}

pub fn listen(send: Callback<Action>) {
    for worker in [Worker::Solver, Worker::Files, Worker::Reader] {
        let send = send.clone();
        let report = move |message| send.emit(Action::Worker(worker, event_of(&message)));
        listen_to(name_of(worker), Closure::<dyn Fn(FromWorker)>::new(report).into_js_value());
    }
}

pub fn post(worker: Worker, request: &[u8], file: Option<&FileHandle>) {
    post_to(name_of(worker), request, file.map(blob_of));
}

pub fn stop(worker: Worker) {
    stop_named(name_of(worker));
}

fn name_of(worker: Worker) -> &'static str {
    match worker {
        Worker::Solver => "solver",
        Worker::Files => "files",
        Worker::Reader => "reader",
    }
}

fn event_of(message: &FromWorker) -> WorkerEvent {
    match message.kind().as_str() {
        "loading" | "loaded" => WorkerEvent::Loading,
        "reply" => WorkerEvent::Replied(message.reply()),
        _ => WorkerEvent::Failed,
    }
}

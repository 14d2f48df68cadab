//! The worker's client. It keeps the worker on the state's first open request, and replaces a
//! worker that fails, falls silent, or stays busy with a request that was withdrawn.

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent};
use yew::Callback;

use super::{clock, scripts};
use crate::{
    state::{Action, News, Request},
    worker::{Reply, VERSION, encode},
};

/// Silence is counted in ticks, so that a phone's sleep counts as one.
const TICK_MS: u32 = 100;
const SLOW_TICKS: u32 = 2;
const SILENT_TICKS: u32 = 60;
/// A withdrawn request that ends within this costs less than a new worker.
const WITHDRAWN_TICKS: u32 = 2;

#[derive(Clone, Default)]
pub struct Worker(Rc<RefCell<Client>>);

#[derive(Default)]
struct Client {
    send: Callback<Action>,
    thread: Option<Thread>,
    wanted: Option<Request>,
    running: Option<Running>,
}

struct Thread {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

struct Running {
    id: u32,
    ticks: u32,
    silent_ticks: u32,
    withdrawn_ticks: u32,
    _ticker: Interval,
}

impl Worker {
    /// Takes the worker once the first frame is on screen, so that the board never waits for it.
    pub fn start(&self, send: Callback<Action>) {
        self.0.borrow_mut().send = send;
        let this = self.clone();
        clock::after_next_paint(move || this.spawn());
    }

    pub fn follow(&self, wanted: Option<&Request>) {
        self.0.borrow_mut().wanted = wanted.cloned();
        self.post();
    }

    fn spawn(&self) {
        let client = &mut *self.0.borrow_mut();
        if client.thread.is_none()
            && let Ok(worker) = scripts::start_solver()
        {
            let listen = |name| {
                let this = self.clone();
                EventListener::new(&worker, name, move |event| this.hear(read(event)))
            };
            client.thread =
                Some(Thread { _listeners: [listen("message"), listen("error")], worker });
        }
    }

    fn post(&self) {
        let request = match &*self.0.borrow() {
            Client { wanted: Some(request), running: None, .. } => request.clone(),
            _ => return,
        };
        self.spawn();
        let (this, client) = (self.clone(), &mut *self.0.borrow_mut());
        // If there is no worker to take it, the silence tells.
        if let Some(Thread { worker, .. }) = &client.thread {
            let _ = worker
                .post_message(&Array::of1(&Uint8Array::from(&*encode(&(VERSION, &*request.job)))));
        }
        let _ticker = Interval::new(TICK_MS, move || this.tick());
        client.running = Some(Running {
            id: request.id,
            ticks: 0,
            silent_ticks: 0,
            withdrawn_ticks: 0,
            _ticker,
        });
    }

    fn tick(&self) {
        let mut client = self.0.borrow_mut();
        let Client { wanted, running: Some(running), send, .. } = &mut *client else { return };
        let (id, send) = (running.id, send.clone());
        running.ticks += 1;
        running.silent_ticks += 1;
        running.withdrawn_ticks += u32::from(wanted.as_ref().is_none_or(|wanted| wanted.id != id));
        let overdue =
            running.silent_ticks >= SILENT_TICKS || running.withdrawn_ticks >= WITHDRAWN_TICKS;
        let slow = running.ticks == SLOW_TICKS;
        drop(client);
        if overdue {
            self.hear(None);
            self.spawn();
        } else if slow {
            send.emit(News::WorkerSlow(id).into());
        }
    }

    /// `None` is a failure. The reducer drops what it hears of a request that it has withdrawn.
    fn hear(&self, reply: Option<Reply>) {
        let mut client = self.0.borrow_mut();
        if reply.is_none() {
            client.thread = None;
        }
        let Some(running) = &mut client.running else { return };
        let id = running.id;
        running.silent_ticks = 0;
        if !matches!(reply, Some(Reply::Progress(_))) {
            client.running = None;
            client.wanted.take_if(|wanted| wanted.id == id);
        }
        let send = client.send.clone();
        drop(client);
        send.emit(
            reply.map_or(News::WorkerFailed(id).into(), |reply| News::Heard(id, reply).into()),
        );
        self.post();
    }
}

fn read(event: &Event) -> Option<Reply> {
    let data = event.dyn_ref::<MessageEvent>()?.data();
    let Some(bytes) = data.dyn_ref::<Uint8Array>() else {
        web_sys::console::warn_1(&data);
        return None;
    };
    postcard::from_bytes(&bytes.to_vec()).ok()
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

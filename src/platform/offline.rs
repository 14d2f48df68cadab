//! The service worker, from the page's side: installing it, and moving to a new release.

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};
use yew::Callback;

use super::page::{document, supports, window};

pub enum News {
    /// A new release has been downloaded whole.
    Waiting,
    /// A new release is in charge, and a reload will run it.
    InCharge,
}

/// A debug build goes without, so that `trunk serve` always shows the newest code.
fn container() -> Option<ServiceWorkerContainer> {
    let navigator = window().navigator();
    (!cfg!(debug_assertions) && supports(&navigator, "serviceWorker"))
        .then(|| navigator.service_worker())
}

/// Registers the worker, and reports new releases for as long as the page lives.
pub fn watch(report: Callback<News>) {
    let Some(container) = container() else { return };
    spawn_local(async move {
        let mut controlled = container.controller().is_some();
        let in_charge = report.clone();
        // The very first worker taking charge is no news.
        EventListener::new(&container, "controllerchange", move |_| {
            if std::mem::replace(&mut controlled, true) {
                in_charge.emit(News::InCharge);
            }
        })
        .forget();

        // If it is refused, the app works all the same while there is a network.
        let registered = JsFuture::from(container.register("./sw.js")).await.ok();
        let Some(registration) =
            registered.and_then(|it| it.dyn_into::<ServiceWorkerRegistration>().ok())
        else {
            return;
        };
        look_for_release(&registration, &report);
        let watched = registration.clone();
        EventListener::new(&registration, "updatefound", move |_| {
            look_for_release(&watched, &report)
        })
        .forget();

        // An installed app can stay open for weeks with no navigation to prompt a check.
        EventListener::new(&document(), "visibilitychange", move |_| {
            if let Some(Ok(check)) = (!document().hidden()).then(|| registration.update()) {
                spawn_local(async { drop(JsFuture::from(check).await) });
            }
        })
        .forget();
    });
}

fn look_for_release(registration: &ServiceWorkerRegistration, report: &Callback<News>) {
    if let Some(worker) = registration.installing() {
        let (registration, report) = (registration.clone(), report.clone());
        EventListener::once(&worker, "statechange", move |_| {
            look_for_release(&registration, &report)
        })
        .forget();
    } else if registration.waiting().is_some() && registration.active().is_some() {
        report.emit(News::Waiting);
    }
}

/// Asks the waiting release to take charge, unless another tab has done so already.
pub fn switch_release(report: Callback<News>) {
    let Some(container) = container() else { return };
    spawn_local(async move {
        let found = JsFuture::from(container.get_registration()).await.ok();
        match found.and_then(|found| found.dyn_into::<ServiceWorkerRegistration>().ok()?.waiting())
        {
            // A page that was loaded past the worker hears of no change of controller.
            Some(worker) => {
                let _ = worker.post_message(&"take-charge".into());
                if container.controller().is_none() {
                    EventListener::once(&worker, "statechange", move |_| {
                        report.emit(News::InCharge)
                    })
                    .forget();
                }
            }
            None => report.emit(News::InCharge),
        }
    });
}

//! Counts the separate groups of chords and openings that one number would join.

use super::Graph;

/// After following this many links, the groups that have not met are taken to be separate. That
/// bounds the work on a huge board.
const MOST_LINKS: usize = 2000;

/// It is kept between counts, to spare the allocations.
#[derive(Clone)]
pub struct Groups {
    /// For each node that has been reached, the search that reached it.
    reached_by: Vec<Option<u8>>,
    queue: Vec<usize>,
}

impl Groups {
    pub fn new(graph: &Graph) -> Self {
        Self { reached_by: vec![None; graph.nodes.len()], queue: Vec::new() }
    }

    /// A search spreads from each link of `number`, and two that meet become one. They take turns,
    /// so the count is known as soon as all but one have run dry.
    pub fn beside(&mut self, graph: &Graph, is_in: &[bool], number: usize) -> i32 {
        self.queue.extend(graph.nodes[number].links.iter().filter(|&&node| is_in[node]));
        // Each search's group, and how many nodes each group has yet to look at.
        let (mut group_of, mut waiting) = ([0, 1, 2, 3, 4, 5, 6, 7], [1; 8]);
        for (search, &node) in (0..).zip(&self.queue) {
            self.reached_by[node] = Some(search);
        }
        let (mut groups, mut spreading) = (self.queue.len(), self.queue.len());
        let (mut done, mut links) = (0, 0);
        while spreading > 1 && links < MOST_LINKS {
            let node = self.queue[done];
            let search = self.reached_by[node].expect("it was queued when it was reached");
            let group = group_of[usize::from(search)];
            for &next in graph.nodes[node].links.iter().take(MOST_LINKS) {
                links += 1;
                if !is_in[next] || next == number {
                    continue;
                }
                match self.reached_by[next].map(|other| group_of[usize::from(other)]) {
                    None => {
                        self.reached_by[next] = Some(search);
                        self.queue.push(next);
                        waiting[group] += 1;
                    }
                    Some(other) if other != group => {
                        group_of = group_of.map(|own| if own == other { group } else { own });
                        waiting[group] += waiting[other];
                        (groups, spreading) = (groups - 1, spreading - 1);
                    }
                    Some(_) => {}
                }
            }
            done += 1;
            waiting[group] -= 1;
            spreading -= usize::from(waiting[group] == 0);
        }
        self.queue.drain(..).for_each(|node| self.reached_by[node] = None);
        groups as i32
    }
}

use super::{Lesson, Line, percent};

fn what(mine: bool) -> &'static str {
    if mine { "是雷" } else { "是安全的" }
}

pub fn line(line: Line) -> String {
    use Line::*;
    match line {
        Look(1) => "看看圈出的数字和它周围的格子。".into(),
        Look(2) => "比较圈出的两个数字：哪些未翻开的格子同时挨着它们？".into(),
        Look(_) => "把圈出的数字放在一起看。假设旁边某一格是雷，看看会怎样。".into(),
        LookAtCount => "这里光看数字还不够。数一数还剩几颗雷。".into(),
        WrongFlag => "[A] 的旗子插错了。看得出原因吗？".into(),

        Full { number: 1 } => "[A] 的 1 周围只有一个未翻开的格子，所以那一格是雷。".into(),
        Full { number } => {
            format!("[A] 的 {number} 周围只有 {number} 个未翻开的格子，所以它们都是雷。")
        }
        EasyMines => {
            "先找容易的雷。每个圈出的数字，周围未翻开的格子数正好等于它，所以那些格子都是雷。"
                .into()
        }
        Satisfied { number: 0, .. } => "[A] 周围没有雷，所以它周围的格子都是安全的。".into(),
        Satisfied { number, .. } => {
            format!("[A] 的 {number} 已经找齐了雷，所以它周围其余的格子是安全的。")
        }
        Reduce([(a, a_need), (b, b_need)]) => {
            format!("先减去已知的雷：[A] 的 {a} 还差 {a_need} 颗，[B] 的 {b} 还差 {b_need} 颗。")
        }
        Inside { need, .. } => format!(
            "[A] 还差 {need} 颗雷，而且只能在同时挨着 [B] 的格子里。这样 [B] 也够了，所以 [B] 其余的格子是安全的。"
        ),
        Outside { need, most, .. } => format!(
            "[A] 还差 {need} 颗雷，但它与 [B] 共用的格子里最多只有 {most} 颗。所以 [A] 其余的格子是雷。"
        ),
        UsedUp { most, .. } => format!(
            "[A] 仍要从共用的格子里得到 {most} 颗雷。这样 [B] 就够了，所以 [B] 其余的格子是安全的。"
        ),
        Wall { twos: 1 } => "记住：沿着一排未翻开的格子，1-2-1 的雷总是正对着两个 1。".into(),
        Wall { .. } => "记住：沿着一排未翻开的格子，1-2-2-1 的雷总是正对着两个 2。".into(),
        MinesLeft { found: 0, left } => format!("整个棋盘共有 {left} 颗雷。"),
        MinesLeft { found, left: 0 } => format!("棋盘上的 {found} 颗雷已经全部找到。"),
        MinesLeft { found, left } => {
            format!("棋盘上共有 {} 颗雷，已知 {found} 颗，还剩 {left} 颗。", found + left)
        }
        AddsUp { numbers: 0, mine: false, .. } => "所以其余未翻开的格子都是安全的。".into(),
        AddsUp { numbers: 0, mine: true, .. } => "剩下的格子正好这么多，所以它们都是雷。".into(),
        AddsUp { numbers, need, others, mine } => {
            let who = if numbers == 1 {
                "圈出的数字"
            } else {
                "圈出的数字没有共用的格子，一共"
            };
            match mine {
                true => format!("{who}需要 {need} 颗雷。剩下的 {others} 颗正好填满其余的格子。"),
                false => format!("{who}需要 {need} 颗雷。别处不会再有雷，所以其余的格子是安全的。"),
            }
        }

        Suppose { mine, nested: false } => format!("假设 [A] {}……", what(mine)),
        Suppose { mine, nested: true } => format!("这样还不能下结论。再假设 [A] {}……", what(mine)),
        Would { number, mine: false, .. } => {
            format!("那么 [B] 的 {number} 就找齐了雷，它其余的格子就是安全的。")
        }
        Would { number, mine: true, cells } => {
            format!("那么 [B] 的 {number} 剩下的 {cells} 格就必须是雷。")
        }
        WouldPair { need, mines: 0, .. } => format!(
            "那么 [B] 还差的 {need} 颗雷都挨着 [C]。这样 [C] 也够了，[C] 其余的格子就是安全的。"
        ),
        WouldPair { need, most, safe, .. } => {
            let also = if safe == 0 { "" } else { "，[C] 其余的格子就是安全的" };
            format!(
                "那么 [B] 还差 {need} 颗雷，而它与 [C] 共用的格子里最多只有 {most} 颗。所以 [B] 其余的格子就是雷{also}。"
            )
        }
        Breaks { number, too_many: true } => {
            format!("可是这样一来，[B] 的 {number} 周围的雷就太多了。")
        }
        Breaks { number, too_many: false } => {
            format!("可是这样一来，[B] 的 {number} 就没有足够的格子放雷了。")
        }
        PairBreaks { need, most, own: 0 } => {
            format!("可是这样一来，[B] 还差的 {need} 颗雷都挨着 [C]，而 [C] 只容得下 {most} 颗。")
        }
        PairBreaks { need, most, own } => format!(
            "可是这样一来，[B] 还差 {need} 颗雷：与 [C] 共用的格子里最多 {most} 颗，其余的格子最多 {own} 颗，不够。"
        ),
        TooFewLeft { need: 0, .. } => "可是这样需要的雷比棋盘上的还多。".into(),
        TooFewLeft { need, left: ..=0 } => {
            format!("可是这样雷就用完了，而圈出的数字还需要 {need} 颗。")
        }
        TooFewLeft { need, left } => {
            format!("可是这样只剩 {left} 颗雷，而圈出的数字需要 {need} 颗。")
        }
        TooManyLeft { room: 0, left } => format!("可是这样会多出 {left} 颗雷，没有地方可放。"),
        TooManyLeft { room, left } => {
            format!("可是这样还剩 {left} 颗雷，而这些数字只容得下 {room} 颗。")
        }
        WouldHaveTo { mine } => format!("所以 [A] 就只能{}。", what(mine)),
        EveryWay { mine, total: false } => format!(
            "假设 [A] {}，那么无论怎样在条纹格子里放雷，都会与某个圈出的数字矛盾。",
            what(mine)
        ),
        EveryWay { mine, total: true } => {
            format!("假设 [A] {}，那么无论怎样满足圈出的数字，雷的总数都对不上。", what(mine))
        }
        So { mine } => format!("这不可能，所以 [A] {}。", what(mine)),
        Likewise { .. } => "其他标出的格子也是同样的道理。".into(),

        MustGuess => "这里没有哪一格能证明是安全的，只能猜了。".into(),
        TooTangled => "这个局面太复杂，无法完全算清，也没有找到简短的证明。".into(),
        BestGuess { chance: 0.0, .. } => "[A] 是安全的，但证明太长，无法细说。".into(),
        BestGuess { chance, exact } => format!(
            "最好猜 [A]，它是雷的概率{}为 {}%。",
            if exact { "" } else { "约" },
            percent(chance)
        ),
        NotSafest => "只看这一步有更安全的格子，但猜这一格更有机会打开局面。".into(),

        WasProved { mine } => format!("可以证明 [A] {}。", what(mine)),
        WasProvable { mine: true } => "[A] 是雷，从数字就能推出来。".into(),
        WasProvable { mine: false } => "[A] 不是雷，从数字就能推出它是安全的。".into(),
        UnprovedFlag { chance } => {
            format!("现在还不能证明 [A] 是雷，它是雷的概率为 {}%。", percent(chance))
        }
        Misled { provable: true } => {
            "[B] 的旗子插错了，所以在 [A] 连开会翻到真正的雷。从数字就能推出 [B] 是安全的。".into()
        }
        Misled { provable: false } => {
            "[B] 的旗子是猜的，而且猜错了，所以在 [A] 连开会翻到真正的雷。".into()
        }
        Needless { risk } => {
            format!("[A] 是猜的，有 {}% 的概率是雷。其实不必猜：[B] 是安全的。", percent(risk))
        }
        Forced { risk, best: None } => {
            format!("这里没有安全的格子。[A] 就是最好的猜法，它是雷的概率为 {}%。", percent(risk))
        }
        Forced { risk, best: Some(best) } => format!(
            "这里没有安全的格子。[A] 是雷的概率为 {}%；最好猜 [B]，概率为 {}%。",
            percent(risk),
            percent(best)
        ),
    }
}

pub fn lesson(lesson: Lesson) -> &'static [&'static str] {
    match lesson {
        Lesson::Numbers => &[
            "数字表示它周围的格子里有几颗雷，斜角也算。",
            "[A] 的 1 周围只有一个未翻开的格子，所以那一格就是它的雷。",
            "[B] 的 1 也挨着这颗雷，所以它的另一格是安全的。翻开它，再用同样的方法扫完棋盘。",
        ],
        Lesson::Flags => &[
            "给雷插上旗子，就不必再推一遍。长按格子、点右键或按 F 键都可以插旗。",
            "像 [A] 这样，周围未翻开的格子数正好等于数字时，它们都是雷。给这个棋盘上所有的雷插旗。",
        ],
        Lesson::Chords => &[
            "[A] 的 1 旁边已经插了旗，所以它其余的格子都是安全的。连开可以一次把它们翻开。",
            "点一下 [A] 本身就是连开。然后只用插旗和连开扫完棋盘。",
        ],
        Lesson::OneOne => &[
            "这里单看哪个数字都不够，那就比较两个。[A] 的雷在某个条纹格子里。",
            "这两格也都挨着 [B]，所以那也是 [B] 的雷。[B] 的另一格一定安全：翻开它，再扫完棋盘。",
        ],
        Lesson::OneTwo => &[
            "[A] 需要两颗雷。条纹格子都挨着 [B] 的 1，所以里面最多只有一颗。",
            "所以 [A] 的第三格是雷，另一颗雷在条纹格子里。那也是 [B] 唯一的雷，所以 [C] 是安全的。扫完棋盘吧。",
        ],
        Lesson::OneTwoOne => &[
            "这是从两边看的 1-2。每个 1 都把 [A] 的一颗雷推到另一头。",
            "沿着一排未翻开的格子，1-2-1 的雷总是正对着两个 1，正对着 2 的格子是安全的。扫完棋盘吧。",
        ],
        Lesson::OneTwoTwoOne => &[
            "这是背靠背的两个 1-2。每个 1 都把一颗雷推到较远那个 2 的对面。",
            "沿着一排未翻开的格子，1-2-2-1 的雷总是正对着两个 2，正对着 1 的格子是安全的。扫完棋盘吧。",
        ],
        Lesson::Reduction => &[
            "减去已知的雷，大数字就变成了小数字。",
            "减去旗子之后，[A] 和 [B] 都只差一颗雷。这其实就是 1-1：用它扫完棋盘吧。",
        ],
        Lesson::Holes => &[
            "1-1 在任何方向都成立。[A] 的雷在某个条纹格子里。",
            "洞里的 [B] 也挨着这两格，所以它后面的一整排都是安全的。扫完棋盘吧。",
        ],
        Lesson::Chains => &[
            "比较两个数字也没用时，就假设某一格是雷，顺着数字推下去，直到出现矛盾。",
            "用 [A] 试试。如果那里有雷会与某个圈出的数字矛盾，它就是安全的。然后扫完棋盘。",
        ],
        Lesson::Counting => &[
            "快结束时，剩余雷数也是线索。看看还剩几颗雷。",
            "还剩两颗雷：[A] 需要一颗，[B] 需要另一颗。所以没有条纹的格子都是安全的。扫完棋盘吧。",
        ],
        Lesson::WholeBoard => &[
            "现在来扫一整盘。先看单个数字，再比较两个，最后数雷。",
            "这一盘完全不用猜。卡住了就看看提示。",
        ],
    }
}

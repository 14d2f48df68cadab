use super::{Lesson, Line, percent};

fn what(mine: bool) -> &'static str {
    if mine { "是雷" } else { "是安全的" }
}

pub fn line(line: Line) -> String {
    use Line::*;
    match line {
        Look(1) => "看看圈出的數字和它周圍的格子。".into(),
        Look(2) => "比較圈出的兩個數字：哪些未翻開的格子同時緊鄰它們？".into(),
        Look(_) => "把圈出的數字放在一起看。假設旁邊某一格是雷，看看會怎樣。".into(),
        LookAtCount => "這裡光看數字還不夠。數一數還剩幾顆雷。".into(),
        WrongFlag => "[A] 的旗子插錯了。看得出原因嗎？".into(),

        Full { number: 1 } => "[A] 的 1 周圍只有一個未翻開的格子，所以那一格是雷。".into(),
        Full { number } => {
            format!("[A] 的 {number} 周圍只有 {number} 個未翻開的格子，所以它們都是雷。")
        }
        EasyMines => {
            "先找容易的雷。每個圈出的數字，周圍未翻開的格子數正好等於它，所以那些格子都是雷。"
                .into()
        }
        Satisfied { number: 0, .. } => "[A] 周圍沒有雷，所以它周圍的格子都是安全的。".into(),
        Satisfied { number, .. } => {
            format!("[A] 的 {number} 已經找齊了雷，所以它周圍其餘的格子是安全的。")
        }
        Reduce([(a, a_need), (b, b_need)]) => {
            format!("先減去已知的雷：[A] 的 {a} 還差 {a_need} 顆，[B] 的 {b} 還差 {b_need} 顆。")
        }
        Inside { need, .. } => format!(
            "[A] 還差 {need} 顆雷，而且只能在同時緊鄰 [B] 的格子裡。這樣 [B] 也夠了，所以 [B] 其餘的格子是安全的。"
        ),
        Outside { need, most, .. } => format!(
            "[A] 還差 {need} 顆雷，但它與 [B] 共用的格子裡最多只有 {most} 顆。所以 [A] 其餘的格子是雷。"
        ),
        UsedUp { most, .. } => format!(
            "[A] 仍要從共用的格子裡得到 {most} 顆雷。這樣 [B] 就夠了，所以 [B] 其餘的格子是安全的。"
        ),
        Wall { twos: 1 } => "記住：沿著一排未翻開的格子，1-2-1 的雷總是正對著兩個 1。".into(),
        Wall { .. } => "記住：沿著一排未翻開的格子，1-2-2-1 的雷總是正對著兩個 2。".into(),
        MinesLeft { found: 0, left } => format!("整個棋盤共有 {left} 顆雷。"),
        MinesLeft { found, left: 0 } => format!("棋盤上的 {found} 顆雷已經全部找到。"),
        MinesLeft { found, left } => {
            format!("棋盤上共有 {} 顆雷，已知 {found} 顆，還剩 {left} 顆。", found + left)
        }
        AddsUp { numbers: 0, mine: false, .. } => "所以其餘未翻開的格子都是安全的。".into(),
        AddsUp { numbers: 0, mine: true, .. } => "剩下的格子正好這麼多，所以它們都是雷。".into(),
        AddsUp { numbers, need, others, mine } => {
            let who = if numbers == 1 {
                "圈出的數字"
            } else {
                "圈出的數字沒有共用的格子，一共"
            };
            match mine {
                true => format!("{who}需要 {need} 顆雷。剩下的 {others} 顆正好填滿其餘的格子。"),
                false => format!("{who}需要 {need} 顆雷。別處不會再有雷，所以其餘的格子是安全的。"),
            }
        }

        Suppose { mine, nested: false } => format!("假設 [A] {}……", what(mine)),
        Suppose { mine, nested: true } => format!("這樣還不能下結論。再假設 [A] {}……", what(mine)),
        Would { number, mine: false, .. } => {
            format!("那麼 [B] 的 {number} 就找齊了雷，它其餘的格子就是安全的。")
        }
        Would { number, mine: true, cells } => {
            format!("那麼 [B] 的 {number} 剩下的 {cells} 格就必須是雷。")
        }
        WouldPair { need, mines: 0, .. } => format!(
            "那麼 [B] 還差的 {need} 顆雷都緊鄰 [C]。這樣 [C] 也夠了，[C] 其餘的格子就是安全的。"
        ),
        WouldPair { need, most, safe, .. } => {
            let also = if safe == 0 { "" } else { "，[C] 其餘的格子就是安全的" };
            format!(
                "那麼 [B] 還差 {need} 顆雷，而它與 [C] 共用的格子裡最多只有 {most} 顆。所以 [B] 其餘的格子就是雷{also}。"
            )
        }
        Breaks { number, too_many: true } => {
            format!("可是這樣一來，[B] 的 {number} 周圍的雷就太多了。")
        }
        Breaks { number, too_many: false } => {
            format!("可是這樣一來，[B] 的 {number} 就沒有足夠的格子放雷了。")
        }
        PairBreaks { need, most, own: 0 } => {
            format!("可是這樣一來，[B] 還差的 {need} 顆雷都緊鄰 [C]，而 [C] 只容得下 {most} 顆。")
        }
        PairBreaks { need, most, own } => format!(
            "可是這樣一來，[B] 還差 {need} 顆雷：與 [C] 共用的格子裡最多 {most} 顆，其餘的格子最多 {own} 顆，不夠。"
        ),
        TooFewLeft { need: 0, .. } => "可是這樣需要的雷比棋盤上的還多。".into(),
        TooFewLeft { need, left: ..=0 } => {
            format!("可是這樣雷就用完了，而圈出的數字還需要 {need} 顆。")
        }
        TooFewLeft { need, left } => {
            format!("可是這樣只剩 {left} 顆雷，而圈出的數字需要 {need} 顆。")
        }
        TooManyLeft { room: 0, left } => format!("可是這樣會多出 {left} 顆雷，沒有地方可放。"),
        TooManyLeft { room, left } => {
            format!("可是這樣還剩 {left} 顆雷，而這些數字只容得下 {room} 顆。")
        }
        WouldHaveTo { mine } => format!("所以 [A] 就只能{}。", what(mine)),
        EveryWay { mine, total: false } => format!(
            "假設 [A] {}，那麼無論怎樣在條紋格子裡放雷，都會與某個圈出的數字矛盾。",
            what(mine)
        ),
        EveryWay { mine, total: true } => {
            format!("假設 [A] {}，那麼無論怎樣滿足圈出的數字，雷的總數都對不上。", what(mine))
        }
        So { mine } => format!("這不可能，所以 [A] {}。", what(mine)),
        Likewise { .. } => "其他標出的格子也是同樣的道理。".into(),

        MustGuess => "這裡沒有哪一格能證明是安全的，只能猜了。".into(),
        TooTangled => "這個局面太複雜，無法完全算清，也沒有找到簡短的證明。".into(),
        BestGuess { chance: 0.0, .. } => "[A] 是安全的，但證明太長，無法細說。".into(),
        BestGuess { chance, exact } => format!(
            "最好猜 [A]，它是雷的機率{}為 {}%。",
            if exact { "" } else { "約" },
            percent(chance)
        ),
        NotSafest => "只看這一步有更安全的格子，但猜這一格更有機會開啟局面。".into(),

        WasProved { mine } => format!("可以證明 [A] {}。", what(mine)),
        WasProvable { mine: true } => "[A] 是雷，從數字就能推出來。".into(),
        WasProvable { mine: false } => "[A] 不是雷，從數字就能推出它是安全的。".into(),
        UnprovedFlag { chance } => {
            format!("現在還不能證明 [A] 是雷，它是雷的機率為 {}%。", percent(chance))
        }
        Misled { provable: true } => {
            "[B] 的旗子插錯了，所以在 [A] 連開會翻到真正的雷。從數字就能推出 [B] 是安全的。".into()
        }
        Misled { provable: false } => {
            "[B] 的旗子是猜的，而且猜錯了，所以在 [A] 連開會翻到真正的雷。".into()
        }
        Needless { risk } => {
            format!("[A] 是猜的，有 {}% 的機率是雷。其實不必猜：[B] 是安全的。", percent(risk))
        }
        Forced { risk, best: None } => {
            format!("這裡沒有安全的格子。[A] 就是最好的猜法，它是雷的機率為 {}%。", percent(risk))
        }
        Forced { risk, best: Some(best) } => format!(
            "這裡沒有安全的格子。[A] 是雷的機率為 {}%；最好猜 [B]，機率為 {}%。",
            percent(risk),
            percent(best)
        ),
    }
}

pub fn lesson(lesson: Lesson) -> &'static [&'static str] {
    match lesson {
        Lesson::Numbers => &[
            "數字表示它周圍的格子裡有幾顆雷，斜角也算。",
            "[A] 的 1 周圍只有一個未翻開的格子，所以那一格就是它的雷。",
            "[B] 的 1 也緊鄰這顆雷，所以它的另一格是安全的。翻開它，再用同樣的方法掃完棋盤。",
        ],
        Lesson::Flags => &[
            "給雷插上旗子，就不必再推一遍。長按格子、點右鍵或按 F 鍵都可以插旗。",
            "像 [A] 這樣，周圍未翻開的格子數正好等於數字時，它們都是雷。給這個棋盤上所有的雷插旗。",
        ],
        Lesson::Chords => &[
            "[A] 的 1 旁邊已經插了旗，所以它其餘的格子都是安全的。連開可以一次把它們翻開。",
            "點一下 [A] 本身就是連開。然後只用插旗和連開掃完棋盤。",
        ],
        Lesson::OneOne => &[
            "這裡單看哪個數字都不夠，那就比較兩個。[A] 的雷在某個條紋格子裡。",
            "這兩格也都緊鄰 [B]，所以那也是 [B] 的雷。[B] 的另一格一定安全：翻開它，再掃完棋盤。",
        ],
        Lesson::OneTwo => &[
            "[A] 需要兩顆雷。條紋格子都緊鄰 [B] 的 1，所以裡面最多只有一顆。",
            "所以 [A] 的第三格是雷，另一顆雷在條紋格子裡。那也是 [B] 唯一的雷，所以 [C] 是安全的。掃完棋盤吧。",
        ],
        Lesson::OneTwoOne => &[
            "這是從兩邊看的 1-2。每個 1 都把 [A] 的一顆雷推到另一頭。",
            "沿著一排未翻開的格子，1-2-1 的雷總是正對著兩個 1，正對著 2 的格子是安全的。掃完棋盤吧。",
        ],
        Lesson::OneTwoTwoOne => &[
            "這是背靠背的兩個 1-2。每個 1 都把一顆雷推到較遠那個 2 的對面。",
            "沿著一排未翻開的格子，1-2-2-1 的雷總是正對著兩個 2，正對著 1 的格子是安全的。掃完棋盤吧。",
        ],
        Lesson::Reduction => &[
            "減去已知的雷，大數字就變成了小數字。",
            "減去旗子之後，[A] 和 [B] 都只差一顆雷。這其實就是 1-1：用它掃完棋盤吧。",
        ],
        Lesson::Holes => &[
            "1-1 在任何方向都成立。[A] 的雷在某個條紋格子裡。",
            "洞裡的 [B] 也緊鄰這兩格，所以它後面的一整排都是安全的。掃完棋盤吧。",
        ],
        Lesson::Chains => &[
            "比較兩個數字也沒用時，就假設某一格是雷，順著數字推下去，直到出現矛盾。",
            "用 [A] 試試。如果那裡有雷會與某個圈出的數字矛盾，它就是安全的。然後掃完棋盤。",
        ],
        Lesson::Counting => &[
            "快結束時，剩餘雷數也是線索。看看還剩幾顆雷。",
            "還剩兩顆雷：[A] 需要一顆，[B] 需要另一顆。所以沒有條紋的格子都是安全的。掃完棋盤吧。",
        ],
        Lesson::WholeBoard => &[
            "現在來掃一整盤。先看單個數字，再比較兩個，最後數雷。",
            "這一盤完全不用猜。卡住了就看看提示。",
        ],
    }
}

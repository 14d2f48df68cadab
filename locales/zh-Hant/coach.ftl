### What the coach says, in Traditional Chinese. It is model-translated.
### The comments in ../en/coach.ftl explain the messages and their variables.

coach-sentence-gap = {""}

## Patterns

coach-pattern-one-one = 1-1 定式
coach-pattern-one-two = 1-2 定式
coach-pattern-one-two-one = 1-2-1 定式
coach-pattern-one-two-two-one = 1-2-2-1 定式
coach-pattern-reduction = 減法
coach-pattern-two-numbers = 兩個數字
coach-pattern-two-clues = 兩條線索
coach-pattern-adding-up = 相加
coach-pattern-chain = 連鎖推理
coach-pattern-counting = 數雷

## Where to look

coach-look =
    { $numbers ->
        [1] 看看圈出的數字和它周圍的格子。
        [2] 比較圈出的兩個數字：哪些未翻開的格子同時緊鄰它們？
       *[other] 把圈出的數字放在一起看。假設旁邊某一格是雷，看看會怎樣。
    }
coach-look-at-clues = { $clues ->
    [1] 看看框出的格子，以及其中有幾顆雷。
    [2] 比較標出的兩條線索：它們共有哪些未翻開的格子？
   *[other] 把標出的線索放在一起看。
}
coach-look-at-easy-mines = 先看圈出的數字，每個都能幫你找到雷。
coach-mine-comes-first = 由此找到的雷會引出一個安全格。
coach-look-at-count = 這裡光看數字還不夠。數一數還剩幾顆雷。
coach-wrong-flag = [A] 的旗子插錯了。看得出原因嗎？

## One number or two

coach-all-mines =
    { $number ->
        [1] [A] 的 1 周圍只有一個未翻開的格子，所以那一格是雷。
       *[other] [A] 的 { $number } 周圍只有 { $number } 個未翻開的格子，所以它們都是雷。
    }
coach-easy-mines = 先找容易的雷。每個圈出的數字，周圍未翻開的格子數正好等於它，所以那些格子都是雷。
coach-satisfied =
    { $number ->
        [0] [A] 周圍沒有雷，所以它周圍的格子都是安全的。
       *[other] [A] 的 { $number } 已經找齊了雷，所以它周圍其餘的格子是安全的。
    }
coach-reduce = 先減去已知的雷：[A] 的 { $a-number } 還差 { $a-need } 顆，[B] 的 { $b-number } 還差 { $b-need } 顆。
coach-pair-inside = [A] 還差 { $need } 顆雷，而且只能在同時緊鄰 [B] 的格子裡。這樣 [B] 也夠了，所以 [B] 其餘的格子是安全的。
coach-pair-outside = [A] 還差 { $need } 顆雷，但它與 [B] 共用的格子裡最多只有 { $most } 顆。所以 [A] 其餘的格子是雷。
coach-pair-used-up = [A] 仍要從共用的格子裡得到 { $most } 顆雷。這樣 [B] 就夠了，所以 [B] 其餘的格子是安全的。
coach-wall-one-two-one = 記住：沿著一排未翻開的格子，1-2-1 的雷總是正對著兩個 1。
coach-wall-one-two-two-one = 記住：沿著一排未翻開的格子，1-2-2-1 的雷總是正對著兩個 2。

## The mine total

coach-count-none-found = 整個棋盤共有 { $total } 顆雷。
coach-count-all-found = 棋盤上的 { $total } 顆雷已經全部找到。
coach-count-some-found = 棋盤上共有 { $total } 顆雷，已知 { $found } 顆，還剩 { $left } 顆。
coach-count-rest-safe = 所以其餘未翻開的格子都是安全的。
coach-count-rest-mines = 剩下的格子正好這麼多，所以它們都是雷。
coach-count-leaves-safe = 別處不會再有雷，所以其餘的格子是安全的。
coach-count-leaves-mines = 剩下的 { $mines } 顆正好填滿其餘的格子。

## Chains

coach-suppose =
    { $cell ->
        [mine] 假設 [A] 是雷……
       *[safe] 假設 [A] 是安全的……
    }
coach-suppose-also =
    { $cell ->
        [mine] 這樣還不能下結論。再假設 [A] 是雷……
       *[safe] 這樣還不能下結論。再假設 [A] 是安全的……
    }
coach-would-be-satisfied = 那麼 [B] 的 { $number } 就找齊了雷，它其餘的格子就是安全的。
coach-would-be-mines = 那麼 [B] 的 { $number } 剩下的 { $mines } 格就必須是雷。
coach-would-be-inside = 那麼 [B] 還差的 { $need } 顆雷都緊鄰 [C]。這樣 [C] 也夠了，[C] 其餘的格子就是安全的。
coach-would-be-outside =
    那麼 [B] 還差 { $need } 顆雷，而它與 [C] 共用的格子裡最多只有 { $most } 顆。{ $safe ->
        [0] 所以 [B] 其餘的格子就是雷。
       *[other] 所以 [B] 其餘的格子就是雷，[C] 其餘的格子就是安全的。
    }
coach-breaks-too-many = 可是這樣一來，[B] 的 { $number } 周圍的雷就太多了。
coach-breaks-too-few = 可是這樣一來，[B] 的 { $number } 就沒有足夠的格子放雷了。
coach-breaks-pair-inside = 可是這樣一來，[B] 還差的 { $need } 顆雷都緊鄰 [C]，而 [C] 只容得下 { $most } 顆。
coach-breaks-pair-outside = 可是這樣一來，[B] 還差 { $need } 顆雷：與 [C] 共用的格子裡最多 { $most } 顆，其餘的格子最多 { $own } 顆，不夠。

## The ends of a chain

coach-breaks-total = 可是這樣需要的雷比棋盤上的還多。
coach-would-be-left = 那麼整個棋盤還剩 { $left } 顆雷。
coach-breaks-no-room = { $rest ->
    [0] 可是其餘的雷就無處可放了。
   *[other] 可是別處只能再放 { $rest } 顆，放不下。
}
coach-would-have-to-be =
    { $cell ->
        [mine] 所以 [A] 就只能是雷。
       *[safe] 所以 [A] 就只能是安全的。
    }
coach-every-way-breaks-number =
    { $cell ->
        [mine] 假設 [A] 是雷，那麼無論怎樣在條紋格子裡放雷，都會與某個圈出的數字矛盾。
       *[safe] 假設 [A] 是安全的，那麼無論怎樣在條紋格子裡放雷，都會與某個圈出的數字矛盾。
    }
coach-every-way-breaks-total =
    { $cell ->
        [mine] 假設 [A] 是雷，那麼無論怎樣滿足圈出的數字，雷的總數都對不上。
       *[safe] 假設 [A] 是安全的，那麼無論怎樣滿足圈出的數字，雷的總數都對不上。
    }
coach-conclusion =
    { $cell ->
        [mine] 這不可能，所以 [A] 是雷。
       *[safe] 這不可能，所以 [A] 是安全的。
    }

## Guesses

coach-chance = { $percent }%
coach-must-guess = 這裡沒有哪一格能證明是安全的，只能猜了。
coach-needs-total = 僅憑數字無法證明任何格子安全。知道地雷總數或許可以，還能算出機率。
coach-needs-rest = 在棋盤的這一部分無法證明任何格子安全。有了其餘部分或許可以。
coach-beyond-the-cut = 被截斷一側之外的格子也算在內。
coach-too-tangled = 這個局面太複雜，無法完全算清，也沒有找到簡短的證明。
coach-proof-too-long = [A] 是安全的，但證明太長，無法細說。
coach-best-guess = 最好猜 [A]，它是雷的機率為 { coach-chance }。
coach-best-guess-estimated = 最好猜 [A]，它是雷的機率約為 { coach-chance }。
coach-merit =
    { $merit ->
        [coin-flip] 不必再等，因為它屬於一處遲早要面對的二選一。
        [likely-coin-flip] 更好，因為它多出的風險有不少來自一處反正都要面對的二選一。
        [other-is-dead] 更好，因為最安全的格子只可能翻出一種數字，不會帶來新的線索。
       *[progress] 更有可能贏下整局，因為它翻出的數字也許能讓你之後少猜一次。
    }
coach-not-safest = 最安全的格子是 [B]，是雷的機率為 { $least }%。但猜 [A] { coach-merit }

## Verdicts

coach-verdict-proved =
    { $cell ->
        [mine] 可以證明 [A] 是雷。
       *[safe] 可以證明 [A] 是安全的。
    }
coach-verdict-opened-mine = [A] 是雷，從數字就能推出來。
coach-verdict-flagged-safe = [A] 不是雷，從數字就能推出它是安全的。
coach-verdict-guessed-flag = 現在還不能證明 [A] 是雷，它是雷的機率為 { $percent }%。
coach-verdict-misled-by-mistake = [B] 的旗子插錯了，所以在 [A] 連開會翻到真正的雷。從數字就能推出 [B] 是安全的。
coach-verdict-misled-by-guess = [B] 的旗子是猜的，而且猜錯了，所以在 [A] 連開會翻到真正的雷。
coach-verdict-needless-guess = [A] 是猜的，有 { coach-chance } 的機率是雷。其實不必猜：[B] 是安全的。
coach-verdict-best-guess = 沒有能確定安全的格子。[A] 就是最好的猜法，它是雷的機率為 { coach-chance }。
coach-verdict-other-guess = 沒有能確定安全的格子。[A] 是雷的機率為 { coach-chance }；最好猜 [B]，機率為 { $best-percent }%。
coach-verdict-played-safest = [A] 是最安全的格子。但猜 [B] { coach-merit }
coach-verdict-other-safest = 最安全的格子是 [C]，是雷的機率為 { $least }%。但猜 [B] { coach-merit }

## Lessons

coach-lesson-numbers-1 = 這個 1 緊鄰八個格子，其中一格有雷。七格已經翻開，所以雷在最後一格。
coach-lesson-numbers-2 = 這個 1 緊鄰那面旗，它的雷已經找到了。另一個未翻開的格子是安全的。
coach-lesson-numbers-3 = 這個 2 緊鄰兩顆雷。旗子是一顆，最後一個未翻開的格子就是另一顆。
coach-lesson-numbers-4 = 輪到你了。這個 2 的兩面旗都齊了。它旁邊哪一格是安全的？
coach-lesson-flags-1 = 這個 2 只緊鄰兩個未翻開的格子，所以都是雷。給它們都插上旗。
coach-lesson-flags-2 = 一面旗對它緊鄰的每個數字都算數。這個 2 已經有一面，只差一面。
coach-lesson-flags-3 = 輪到你了。找出還沒插旗的那顆雷，給它插旗。
coach-lesson-chords-1 = 這個 1 已經有旗了，其餘格子都安全。用連開，一步就能全部翻開。
coach-lesson-chords-2 = 輪到你了。只用插旗和連開掃完棋盤。
coach-lesson-one-one-1 = 這裡單看哪個數字都不夠，那就比較兩個。[A] 的雷在某個條紋格子裡。
coach-lesson-one-one-2 = 這兩格也都緊鄰 [B]，所以那也是 [B] 的雷。[B] 的另一格一定安全：翻開它，再掃完棋盤。
coach-lesson-one-two-1 = [A] 需要兩顆雷。條紋格子都緊鄰 [B] 的 1，所以裡面最多只有一顆。
coach-lesson-one-two-2 = 所以 [A] 的第三格是雷，另一顆雷在條紋格子裡。那也是 [B] 唯一的雷，所以 [C] 是安全的。掃完棋盤吧。
coach-lesson-one-two-one-1 = 這是從兩邊看的 1-2。每個 1 都把 [A] 的一顆雷推到另一頭。
coach-lesson-one-two-one-2 = 沿著一排未翻開的格子，1-2-1 的雷總是正對著兩個 1，正對著 2 的格子是安全的。掃完棋盤吧。
coach-lesson-one-two-two-one-1 = 這是背靠背的兩個 1-2。每個 1 都把一顆雷推到較遠那個 2 的對面。
coach-lesson-one-two-two-one-2 = 沿著一排未翻開的格子，1-2-2-1 的雷總是正對著兩個 2，正對著 1 的格子是安全的。掃完棋盤吧。
coach-lesson-reduction-1 = 減去已知的雷，大數字就變成了小數字。
coach-lesson-reduction-2 = 減去旗子之後，[A] 和 [B] 都只差一顆雷。這其實就是 1-1：用它掃完棋盤吧。
coach-lesson-holes-1 = 1-1 在任何方向都成立。[A] 的雷在某個條紋格子裡。
coach-lesson-holes-2 = 洞裡的 [B] 也緊鄰這兩格，所以它後面的一整排都是安全的。掃完棋盤吧。
coach-lesson-chains-1 = 比較兩個數字也沒用時，就假設某一格是雷，順著數字推下去，直到出現矛盾。
coach-lesson-chains-2 = 用 [A] 試試。如果那裡有雷會與某個圈出的數字矛盾，它就是安全的。然後掃完棋盤。
coach-lesson-counting-1 = 快結束時，剩餘雷數也是線索。看看還剩幾顆雷。
coach-lesson-counting-2 = 還剩兩顆雷：[A] 需要一顆，[B] 需要另一顆。所以沒有條紋的格子都是安全的。掃完棋盤吧。
coach-lesson-whole-board-1 = 現在來掃一整盤。先看單個數字，再比較兩個，最後數雷。
coach-lesson-whole-board-2 = 這一盤完全不用猜。卡住了就看看提示。
coach-lesson-hex = 數字表示周圍六個六邊形裡有幾顆雷。[A] 的 2 周圍只有兩個未翻開的格子，所以它們都是雷。
coach-lesson-light-up = 指向或按下一個數字，它所算的格子就會亮起。現在把棋盤掃完吧。
coach-lesson-torus = 棋盤左右相連，上下也相連。所以 [A] 的 1 緊鄰條紋格，那就是它的雷。
coach-lesson-drag-round = 外圈顯示的是邊界另一側的格子。拖動棋盤，可以把任何格子轉到中間。把它掃完吧。
coach-lesson-knight = 數字只算馬步能到的格子：一個方向走兩格，再橫走一格。[A] 的這些格子裡只有一個未翻開，那就是它的雷。
coach-lesson-leaps = 緊鄰數字的格子不算。按下任何數字，它所算的格子就會亮起。把棋盤掃完吧。

## Why a game was lost, in one sentence.

coach-loss-one-number = 圈出的 { $number } 周圍只剩 { $number } 個未翻開的格子，所以那裡一定是雷。
coach-loss-two-numbers = 只有那一格是雷，[A] 的 { $a-number } 和 [B] 的 { $b-number } 才能同時成立。
coach-loss-chain = 只有那一格是雷，圈出的數字才能同時成立。
coach-loss-counting = 剩下的雷要全部放下，那一格就必須有雷。
coach-loss-needless = 那一格是雷的機率為 { $percent }%，而打勾的格子一定安全。
coach-loss-misled = 圈出的數字旁有一面旗插在了安全格上，連開因此翻開了真正的雷。
coach-loss-forced = 當時沒有能確定安全的格子，只是運氣不好。
coach-loss-risky = 當時沒有能確定安全的格子，但圈出的那一格有雷的機率更低。

coach-fair-must-guess = 這裡沒有哪一格能證明是安全的，所以可以放心猜。
coach-fair-guess = 只要不是確定的雷，哪一格都會是安全的，例如 [A]。
coach-fair-forced-guess = 這裡沒有哪一格能證明是安全的，所以在公平模式下，猜 [A] 不會踩雷。
coach-fair-needless-guess = [A] 是猜的，而 [B] 可以證明是安全的。在公平模式下，這樣猜就會踩雷。
coach-fair-loss = 打勾的格子一定安全。這時只要猜，公平模式就會把雷移到那一格（如果那裡原本沒有雷）。
coach-fair-chord = 這次連開依據的是未經證明的旗子。
coach-could-be = { $cell ->
    [mine] [A] 可能是雷。
   *[safe] [A] 可能是安全的。
}
coach-either-way = 標出的格子照圖放或者反過來放，都符合所有線索。

coach-row-holds = 橫列 [A] 有 { $count } 顆雷。
coach-column-holds = 直欄 [A] 有 { $count } 顆雷。
coach-colour-holds = 顏色 [A] 有 { $count } 顆雷。
coach-block-needs = 2×2 方塊 [A] 裡必須有雷。
coach-liar-means = [A] 處的 { $number } 差了一，所以實際是 { $number ->
    [0] 1
   *[other] { $least } 或 { $most }
}。
coach-still-needs = [A] 已有 { $found } 顆雷，還剩 { $room } 格，所以{ $need ->
    [0] 不再需要雷
   *[other] 還需要 { $need } 顆
}。
coach-needs-either = [A] 已有 { $found } 顆，所以還需要 { $least } 或 { $most } 顆。
coach-rest-safe = 因此剩下的格子是安全的。
coach-rest-mines =
    { $mines ->
        [1] 它只剩一格，所以那一格是雷。
       *[other] 它只剩 { $mines } 格，所以全都是雷。
    }
coach-breaks-block = 可是已經沒有格子可放了。
coach-breaks-clue = 可是 [A] 現在有 { $found } 顆雷，還剩 { $room } 格，怎麼都對不上。
coach-share = 條紋格子是 [A] 和 [B] 共有的{ $own ->
    [0] 。
   *[other] ，[B] 另外只有 { $own } 格。
}由 [B] 可知，條紋格子裡{ $bound ->
    [exactly] 正好有 { $least }
    [either] 有 { $least } 或 { $most }
    [at-most] 最多有 { $most }
    [at-least] 至少有 { $least }
   *[between] 有 { $least } 到 { $most }
} 顆雷。
coach-only-if-safe = 所以只有 [A] 其餘的格子安全，它才對得上。
coach-only-if-mines = 所以只有 [A] 其餘的格子是雷，它才對得上。
coach-only-if-shared = 所以只有共有的格子全是{ $mines ->
    [0] 安全格
   *[other] 雷
}，[A] 才對得上。
coach-cannot-be-right = 可是這樣 [A] 就對不上了。
coach-groups-need = { $groups ->
    [1] 框出的一組至少有 { $sum } 顆雷。
   *[other] 框出的各組互不重疊，每組至少有所標的雷數：{ $sum }。
}
coach-groups-hold = { $groups ->
    [1] 框出的一組最多有 { $sum } 顆雷。
   *[other] 框出的各組互不重疊，每組最多有所標的雷數：{ $sum }。
}

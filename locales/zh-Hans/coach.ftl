### What the coach says, in Simplified Chinese. It is model-translated.
### The comments in ../en/coach.ftl explain the messages and their variables.

coach-sentence-gap = {""}

## Patterns

coach-pattern-one-one = 1-1 定式
coach-pattern-one-two = 1-2 定式
coach-pattern-one-two-one = 1-2-1 定式
coach-pattern-one-two-two-one = 1-2-2-1 定式
coach-pattern-reduction = 减法
coach-pattern-two-numbers = 两个数字
coach-pattern-two-clues = 两条线索
coach-pattern-adding-up = 相加
coach-pattern-chain = 连锁推理
coach-pattern-counting = 数雷

## Where to look

coach-look =
    { $numbers ->
        [1] 看看圈出的数字和它周围的格子。
        [2] 比较圈出的两个数字：哪些未翻开的格子同时挨着它们？
       *[other] 把圈出的数字放在一起看。假设旁边某一格是雷，看看会怎样。
    }
coach-look-at-clues = { $clues ->
    [1] 看看框出的格子，以及其中有几颗雷。
    [2] 比较标出的两条线索：它们共有哪些未翻开的格子？
   *[other] 把标出的线索放在一起看。
}
coach-look-at-easy-mines = 先看圈出的数字，每个都能帮你找到雷。
coach-mine-comes-first = 由此找到的雷会引出一个安全格。
coach-look-at-count = 这里光看数字还不够。数一数还剩几颗雷。
coach-wrong-flag = [A] 的旗子插错了。看得出原因吗？

## One number or two

coach-all-mines =
    { $number ->
        [1] [A] 的 1 周围只有一个未翻开的格子，所以那一格是雷。
       *[other] [A] 的 { $number } 周围只有 { $number } 个未翻开的格子，所以它们都是雷。
    }
coach-easy-mines = 先找容易的雷。每个圈出的数字，周围未翻开的格子数正好等于它，所以那些格子都是雷。
coach-satisfied =
    { $number ->
        [0] [A] 周围没有雷，所以它周围的格子都是安全的。
       *[other] [A] 的 { $number } 已经找齐了雷，所以它周围其余的格子是安全的。
    }
coach-reduce = 先减去已知的雷：[A] 的 { $a-number } 还差 { $a-need } 颗，[B] 的 { $b-number } 还差 { $b-need } 颗。
coach-pair-inside = [A] 还差 { $need } 颗雷，而且只能在同时挨着 [B] 的格子里。这样 [B] 也够了，所以 [B] 其余的格子是安全的。
coach-pair-outside = [A] 还差 { $need } 颗雷，但它与 [B] 共用的格子里最多只有 { $most } 颗。所以 [A] 其余的格子是雷。
coach-pair-used-up = [A] 仍要从共用的格子里得到 { $most } 颗雷。这样 [B] 就够了，所以 [B] 其余的格子是安全的。
coach-wall-one-two-one = 记住：沿着一排未翻开的格子，1-2-1 的雷总是正对着两个 1。
coach-wall-one-two-two-one = 记住：沿着一排未翻开的格子，1-2-2-1 的雷总是正对着两个 2。

## The mine total

coach-count-none-found = 整个棋盘共有 { $total } 颗雷。
coach-count-all-found = 棋盘上的 { $total } 颗雷已经全部找到。
coach-count-some-found = 棋盘上共有 { $total } 颗雷，已知 { $found } 颗，还剩 { $left } 颗。
coach-count-rest-safe = 所以其余未翻开的格子都是安全的。
coach-count-rest-mines = 剩下的格子正好这么多，所以它们都是雷。
coach-count-leaves-safe = 别处不会再有雷，所以其余的格子是安全的。
coach-count-leaves-mines = 剩下的 { $mines } 颗正好填满其余的格子。

## Chains

coach-suppose =
    { $cell ->
        [mine] 假设 [A] 是雷……
       *[safe] 假设 [A] 是安全的……
    }
coach-suppose-also =
    { $cell ->
        [mine] 这样还不能下结论。再假设 [A] 是雷……
       *[safe] 这样还不能下结论。再假设 [A] 是安全的……
    }
coach-would-be-satisfied = 那么 [B] 的 { $number } 就找齐了雷，它其余的格子就是安全的。
coach-would-be-mines = 那么 [B] 的 { $number } 剩下的 { $mines } 格就必须是雷。
coach-would-be-inside = 那么 [B] 还差的 { $need } 颗雷都挨着 [C]。这样 [C] 也够了，[C] 其余的格子就是安全的。
coach-would-be-outside =
    那么 [B] 还差 { $need } 颗雷，而它与 [C] 共用的格子里最多只有 { $most } 颗。{ $safe ->
        [0] 所以 [B] 其余的格子就是雷。
       *[other] 所以 [B] 其余的格子就是雷，[C] 其余的格子就是安全的。
    }
coach-breaks-too-many = 可是这样一来，[B] 的 { $number } 周围的雷就太多了。
coach-breaks-too-few = 可是这样一来，[B] 的 { $number } 就没有足够的格子放雷了。
coach-breaks-pair-inside = 可是这样一来，[B] 还差的 { $need } 颗雷都挨着 [C]，而 [C] 只容得下 { $most } 颗。
coach-breaks-pair-outside = 可是这样一来，[B] 还差 { $need } 颗雷：与 [C] 共用的格子里最多 { $most } 颗，其余的格子最多 { $own } 颗，不够。

## The ends of a chain

coach-breaks-total = 可是这样需要的雷比棋盘上的还多。
coach-would-be-left = 那么整个棋盘还剩 { $left } 颗雷。
coach-breaks-no-room = { $rest ->
    [0] 可是其余的雷就无处可放了。
   *[other] 可是别处只能再放 { $rest } 颗，放不下。
}
coach-would-have-to-be =
    { $cell ->
        [mine] 所以 [A] 就只能是雷。
       *[safe] 所以 [A] 就只能是安全的。
    }
coach-every-way-breaks-number =
    { $cell ->
        [mine] 假设 [A] 是雷，那么无论怎样在条纹格子里放雷，都会与某个圈出的数字矛盾。
       *[safe] 假设 [A] 是安全的，那么无论怎样在条纹格子里放雷，都会与某个圈出的数字矛盾。
    }
coach-every-way-breaks-total =
    { $cell ->
        [mine] 假设 [A] 是雷，那么无论怎样满足圈出的数字，雷的总数都对不上。
       *[safe] 假设 [A] 是安全的，那么无论怎样满足圈出的数字，雷的总数都对不上。
    }
coach-conclusion =
    { $cell ->
        [mine] 这不可能，所以 [A] 是雷。
       *[safe] 这不可能，所以 [A] 是安全的。
    }

## Guesses

coach-chance = { $percent }%
coach-must-guess = 这里没有哪一格能证明是安全的，只能猜了。
coach-needs-total = 仅凭数字无法证明任何格子安全。知道地雷总数或许可以，还能算出概率。
coach-needs-rest = 在棋盘的这一部分无法证明任何格子安全。有了其余部分或许可以。
coach-beyond-the-cut = 被截断一侧之外的格子也算在内。
coach-too-tangled = 这个局面太复杂，无法完全算清，也没有找到简短的证明。
coach-proof-too-long = [A] 是安全的，但证明太长，无法细说。
coach-best-guess = 最好猜 [A]，它是雷的概率为 { coach-chance }。
coach-best-guess-estimated = 最好猜 [A]，它是雷的概率约为 { coach-chance }。
coach-merit =
    { $merit ->
        [coin-flip] 不必再等，因为它属于一处迟早要面对的二选一。
        [likely-coin-flip] 更好，因为它多出的风险有不少来自一处反正都要面对的二选一。
        [other-is-dead] 更好，因为最安全的格子只可能翻出一种数字，不会带来新的线索。
       *[progress] 更有可能赢下整局，因为它翻出的数字也许能让你之后少猜一次。
    }
coach-not-safest = 最安全的格子是 [B]，是雷的概率为 { $least }%。但猜 [A] { coach-merit }

## Verdicts

coach-verdict-proved =
    { $cell ->
        [mine] 可以证明 [A] 是雷。
       *[safe] 可以证明 [A] 是安全的。
    }
coach-verdict-opened-mine = [A] 是雷，从数字就能推出来。
coach-verdict-flagged-safe = [A] 不是雷，从数字就能推出它是安全的。
coach-verdict-guessed-flag = 现在还不能证明 [A] 是雷，它是雷的概率为 { $percent }%。
coach-verdict-misled-by-mistake = [B] 的旗子插错了，所以在 [A] 连开会翻到真正的雷。从数字就能推出 [B] 是安全的。
coach-verdict-misled-by-guess = [B] 的旗子是猜的，而且猜错了，所以在 [A] 连开会翻到真正的雷。
coach-verdict-needless-guess = [A] 是猜的，有 { coach-chance } 的概率是雷。其实不必猜：[B] 是安全的。
coach-verdict-best-guess = 没有能确定安全的格子。[A] 就是最好的猜法，它是雷的概率为 { coach-chance }。
coach-verdict-other-guess = 没有能确定安全的格子。[A] 是雷的概率为 { coach-chance }；最好猜 [B]，概率为 { $best-percent }%。
coach-verdict-played-safest = [A] 是最安全的格子。但猜 [B] { coach-merit }
coach-verdict-other-safest = 最安全的格子是 [C]，是雷的概率为 { $least }%。但猜 [B] { coach-merit }

## Lessons

coach-lesson-numbers-1 = 这个 1 挨着八个格子，其中一格有雷。七格已经翻开，所以雷在最后一格。
coach-lesson-numbers-2 = 这个 1 挨着那面旗，它的雷已经找到了。另一个未翻开的格子是安全的。
coach-lesson-numbers-3 = 这个 2 挨着两颗雷。旗子是一颗，最后一个未翻开的格子就是另一颗。
coach-lesson-numbers-4 = 轮到你了。这个 2 的两面旗都齐了。它旁边哪一格是安全的？
coach-lesson-flags-1 = 这个 2 只挨着两个未翻开的格子，所以都是雷。给它们都插上旗。
coach-lesson-flags-2 = 一面旗对它挨着的每个数字都算数。这个 2 已经有一面，只差一面。
coach-lesson-flags-3 = 轮到你了。找出还没插旗的那颗雷，给它插旗。
coach-lesson-chords-1 = 这个 1 已经有旗了，其余格子都安全。用连开，一步就能全部翻开。
coach-lesson-chords-2 = 轮到你了。只用插旗和连开扫完棋盘。
coach-lesson-one-one-1 = 这里单看哪个数字都不够，那就比较两个。[A] 的雷在某个条纹格子里。
coach-lesson-one-one-2 = 这两格也都挨着 [B]，所以那也是 [B] 的雷。[B] 的另一格一定安全：翻开它，再扫完棋盘。
coach-lesson-one-two-1 = [A] 需要两颗雷。条纹格子都挨着 [B] 的 1，所以里面最多只有一颗。
coach-lesson-one-two-2 = 所以 [A] 的第三格是雷，另一颗雷在条纹格子里。那也是 [B] 唯一的雷，所以 [C] 是安全的。扫完棋盘吧。
coach-lesson-one-two-one-1 = 这是从两边看的 1-2。每个 1 都把 [A] 的一颗雷推到另一头。
coach-lesson-one-two-one-2 = 沿着一排未翻开的格子，1-2-1 的雷总是正对着两个 1，正对着 2 的格子是安全的。扫完棋盘吧。
coach-lesson-one-two-two-one-1 = 这是背靠背的两个 1-2。每个 1 都把一颗雷推到较远那个 2 的对面。
coach-lesson-one-two-two-one-2 = 沿着一排未翻开的格子，1-2-2-1 的雷总是正对着两个 2，正对着 1 的格子是安全的。扫完棋盘吧。
coach-lesson-reduction-1 = 减去已知的雷，大数字就变成了小数字。
coach-lesson-reduction-2 = 减去旗子之后，[A] 和 [B] 都只差一颗雷。这其实就是 1-1：用它扫完棋盘吧。
coach-lesson-holes-1 = 1-1 在任何方向都成立。[A] 的雷在某个条纹格子里。
coach-lesson-holes-2 = 洞里的 [B] 也挨着这两格，所以它后面的一整排都是安全的。扫完棋盘吧。
coach-lesson-chains-1 = 比较两个数字也没用时，就假设某一格是雷，顺着数字推下去，直到出现矛盾。
coach-lesson-chains-2 = 用 [A] 试试。如果那里有雷会与某个圈出的数字矛盾，它就是安全的。然后扫完棋盘。
coach-lesson-counting-1 = 快结束时，剩余雷数也是线索。看看还剩几颗雷。
coach-lesson-counting-2 = 还剩两颗雷：[A] 需要一颗，[B] 需要另一颗。所以没有条纹的格子都是安全的。扫完棋盘吧。
coach-lesson-whole-board-1 = 现在来扫一整盘。先看单个数字，再比较两个，最后数雷。
coach-lesson-whole-board-2 = 这一盘完全不用猜。卡住了就看看提示。
coach-lesson-hex = 数字表示周围六个六边形里有几颗雷。[A] 的 2 周围只有两个未翻开的格子，所以它们都是雷。
coach-lesson-light-up = 指向或按下一个数字，它所算的格子就会亮起。现在把棋盘扫完吧。
coach-lesson-torus = 棋盘左右相连，上下也相连。所以 [A] 的 1 挨着条纹格，那就是它的雷。
coach-lesson-drag-round = 外圈显示的是边界另一侧的格子。拖动棋盘，可以把任何格子转到中间。把它扫完吧。
coach-lesson-knight = 数字只算马步能到的格子：一个方向走两格，再横走一格。[A] 的这些格子里只有一个未翻开，那就是它的雷。
coach-lesson-leaps = 紧挨着数字的格子不算。按下任何数字，它所算的格子就会亮起。把棋盘扫完吧。

## Why a game was lost, in one sentence.

coach-loss-one-number = 圈出的 { $number } 周围只剩 { $number } 个未翻开的格子，所以那里一定是雷。
coach-loss-two-numbers = 只有那一格是雷，[A] 的 { $a-number } 和 [B] 的 { $b-number } 才能同时成立。
coach-loss-chain = 只有那一格是雷，圈出的数字才能同时成立。
coach-loss-counting = 剩下的雷要全部放下，那一格就必须有雷。
coach-loss-needless = 那一格是雷的概率为 { $percent }%，而打勾的格子一定安全。
coach-loss-misled = 圈出的数字旁有一面旗插在了安全格上，连开因此翻开了真正的雷。
coach-loss-forced = 当时没有能确定安全的格子，只是运气不好。
coach-loss-risky = 当时没有能确定安全的格子，但圈出的那一格有雷的概率更低。

coach-fair-must-guess = 这里没有哪一格能证明是安全的，所以可以放心猜。
coach-fair-guess = 只要不是确定的雷，哪一格都会是安全的，比如 [A]。
coach-fair-forced-guess = 这里没有哪一格能证明是安全的，所以在公平模式下，猜 [A] 不会踩雷。
coach-fair-needless-guess = [A] 是猜的，而 [B] 可以证明是安全的。在公平模式下，这样猜就会踩雷。
coach-fair-loss = 打勾的格子一定安全。这时只要猜，公平模式就会把雷移到那一格（如果那里原本没有雷）。
coach-fair-chord = 这次连开依据的是未经证明的旗子。
coach-could-be = { $cell ->
    [mine] [A] 可能是雷。
   *[safe] [A] 可能是安全的。
}
coach-either-way = 标出的格子照图放或者反过来放，都符合所有线索。

coach-row-holds = [A] 行有 { $count } 颗雷。
coach-column-holds = [A] 列有 { $count } 颗雷。
coach-colour-holds = 颜色 [A] 有 { $count } 颗雷。
coach-block-needs = 2×2 方块 [A] 里必须有雷。
coach-liar-means = [A] 处的 { $number } 差了一，所以实际是 { $number ->
    [0] 1
   *[other] { $least } 或 { $most }
}。
coach-still-needs = [A] 已有 { $found } 颗雷，还剩 { $room } 格，所以{ $need ->
    [0] 不再需要雷
   *[other] 还需要 { $need } 颗
}。
coach-needs-either = [A] 已有 { $found } 颗，所以还需要 { $least } 或 { $most } 颗。
coach-rest-safe = 因此剩下的格子是安全的。
coach-rest-mines =
    { $mines ->
        [1] 它只剩一格，所以那一格是雷。
       *[other] 它只剩 { $mines } 格，所以全都是雷。
    }
coach-breaks-block = 可是已经没有格子可放了。
coach-breaks-clue = 可是 [A] 现在有 { $found } 颗雷，还剩 { $room } 格，怎么都对不上。
coach-share = 条纹格子是 [A] 和 [B] 共有的{ $own ->
    [0] 。
   *[other] ，[B] 另外只有 { $own } 格。
}由 [B] 可知，条纹格子里{ $bound ->
    [exactly] 正好有 { $least }
    [either] 有 { $least } 或 { $most }
    [at-most] 最多有 { $most }
    [at-least] 至少有 { $least }
   *[between] 有 { $least } 到 { $most }
} 颗雷。
coach-only-if-safe = 所以只有 [A] 其余的格子安全，它才对得上。
coach-only-if-mines = 所以只有 [A] 其余的格子是雷，它才对得上。
coach-only-if-shared = 所以只有共有的格子全是{ $mines ->
    [0] 安全格
   *[other] 雷
}，[A] 才对得上。
coach-cannot-be-right = 可是这样 [A] 就对不上了。
coach-groups-need = { $groups ->
    [1] 框出的一组至少有 { $sum } 颗雷。
   *[other] 框出的各组互不重叠，每组至少有所标的雷数：{ $sum }。
}
coach-groups-hold = { $groups ->
    [1] 框出的一组最多有 { $sum } 颗雷。
   *[other] 框出的各组互不重叠，每组最多有所标的雷数：{ $sum }。
}

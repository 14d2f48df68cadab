### What the coach says in hints, reviews and lessons.

coach-sentence-gap = {" "}

coach-pattern-one-one = 1-1 패턴
coach-pattern-one-two = 1-2 패턴
coach-pattern-one-two-one = 1-2-1 패턴
coach-pattern-one-two-two-one = 1-2-2-1 패턴
coach-pattern-reduction = 숫자 줄이기
coach-pattern-two-numbers = 두 숫자
coach-pattern-two-clues = 두 단서
coach-pattern-adding-up = 더해 보기
coach-pattern-chain = 연쇄
coach-pattern-counting = 지뢰 세기

coach-look =
    { $numbers ->
        [1] 동그라미 친 숫자와 거기에 닿은 칸을 보세요.
        [2] 동그라미 친 두 숫자를 비교해 보세요. 어느 닫힌 칸이 겹치나요?
       *[other] 동그라미 친 숫자들을 함께 보세요. 그 옆에 지뢰가 있다면 어떻게 될까요?
    }
coach-look-at-clues = { $clues ->
    [1] 테두리 안의 칸과 그 지뢰 수를 보세요.
    [2] 표시된 두 단서를 비교해 보세요. 어느 닫힌 칸이 겹치나요?
   *[other] 표시된 단서들을 함께 보세요.
}
coach-look-at-easy-mines = 동그라미 친 숫자부터 보세요. 저마다 지뢰를 알려 줘요.
coach-mine-comes-first = 거기서 찾은 지뢰가 안전한 칸으로 이어져요.
coach-look-at-count = 여기서는 숫자만으로 부족해요. 남은 지뢰를 세어 보세요.
coach-wrong-flag = [A]의 깃발은 틀렸어요. 왜 그럴까요?

coach-all-mines =
    { $number ->
        [1] [A]의 1에 닿은 닫힌 칸은 하나뿐이니, 그 칸이 지뢰예요.
        [2] [A]의 2에 닿은 닫힌 칸은 둘뿐이니, 둘 다 지뢰예요.
       *[other] [A]의 { $number }에 닿은 닫힌 칸은 { $number }개뿐이니, 모두 지뢰예요.
    }
coach-easy-mines = 쉬운 지뢰부터 찾아요. 동그라미 친 숫자마다 닿은 닫힌 칸이 딱 그 수만큼이니, 모두 지뢰예요.
coach-satisfied =
    { $number ->
        [0] [A]에 닿은 지뢰가 없으니, 주변 칸은 모두 안전해요.
        [1] [A]의 1에는 이미 지뢰가 하나 닿아 있으니, 나머지 칸은 안전해요.
       *[other] [A]의 { $number }에는 이미 지뢰 { $number }개가 다 닿아 있으니, 나머지 칸은 안전해요.
    }
coach-reduce =
    이미 아는 지뢰를 빼면 { $a-known ->
        [0] [A]의 { $a-number }에는 { $a-need }개가 필요하고
       *[other] [A]의 { $a-number }에는 { $a-need }개만 더 필요하고
    }, { $b-known ->
        [0] [B]의 { $b-number }에는 { $b-need }개가 필요해요
       *[other] [B]의 { $b-number }에는 { $b-need }개만 더 필요해요
    }.{ $pattern ->
        [one-one] {" "}알고 보면 1-1 패턴이에요.
        [one-two] {" "}알고 보면 1-2 패턴이에요.
       *[other] {""}
    }
coach-pair-inside = [A]에 필요한 지뢰 { $need }개는 [B]와 겹치는 칸에 있어야 해요. 그러면 [B]의 지뢰도 다 채워지니, [B]의 나머지 칸은 안전해요.
coach-pair-outside = [A]에는 지뢰 { $need }개가 필요해요. [B]와 겹치는 칸에는 { $most }개까지만 들어가요. 더 있으면 [B]의 지뢰가 넘치니까요. 그래서 [A]의 나머지 칸은 지뢰예요.
coach-pair-used-up = [A]에 더 필요한 지뢰 { $most }개는 겹치는 칸에 있어요. 그러면 [B]의 지뢰도 다 채워지니, [B]의 나머지 칸은 안전해요.
coach-wall-one-two-one = 기억해 두세요. 벽을 따라 놓인 1-2-1의 지뢰는 항상 양쪽 1 앞에 있어요.
coach-wall-one-two-two-one = 기억해 두세요. 벽을 따라 놓인 1-2-2-1의 지뢰는 항상 가운데 2-2 앞에 있어요.

coach-count-none-found = 판 전체의 지뢰는 { $total }개예요.
coach-count-all-found = 이 판의 지뢰 { $total }개를 모두 찾았어요.
coach-count-some-found = 이 판의 지뢰 { $total }개 중 { $found }개를 찾았으니, { $left }개가 남았어요.
coach-count-rest-safe = 그래서 나머지 닫힌 칸은 모두 안전해요.
coach-count-rest-mines = 남은 칸도 딱 그만큼이니, 모두 지뢰예요.
coach-count-leaves-safe = 그러면 다른 곳에 놓일 지뢰가 없으니, 나머지 칸은 안전해요.
coach-count-leaves-mines = 그러면 지뢰 { $mines }개가 남는데, 나머지 칸도 딱 그만큼이에요.

coach-suppose =
    { $cell ->
        [mine] [A]가 지뢰라고 가정해 보세요…
       *[safe] [A]가 안전하다고 가정해 보세요…
    }
coach-suppose-also =
    { $cell ->
        [mine] 아직은 결론이 나지 않아요. 여기에 더해 [A]가 지뢰라고 가정해 보세요…
       *[safe] 아직은 결론이 나지 않아요. 여기에 더해 [A]가 안전하다고 가정해 보세요…
    }
coach-would-be-satisfied = 그러면 [B]의 { $number }에는 지뢰가 다 채워지니, 나머지 칸은 안전해야 해요.
coach-would-be-mines =
    { $mines ->
        [1] 그러면 [B]의 { $number } 주변에 남은 마지막 칸은 지뢰여야 해요.
       *[other] 그러면 [B]의 { $number } 주변에 남은 { $mines }칸은 모두 지뢰여야 해요.
    }
coach-would-be-inside = 그러면 [B]에 필요한 지뢰 { $need }개는 [C]와 겹치는 칸에 있어야 해요. 이로써 [C]의 지뢰도 다 채워지니, [C]의 나머지 칸은 안전해야 해요.
coach-would-be-outside =
    그러면 [B]에는 지뢰 { $need }개가 필요한데, [C]와 겹치는 칸에는 { $most }개까지만 들어가요. { $safe ->
        [0] 그래서 [B]의 나머지 칸은 지뢰여야 해요.
       *[other] 그래서 [B]의 나머지 칸은 지뢰이고, [C]의 나머지 칸은 안전해야 해요.
    }
coach-breaks-too-many = 하지만 그러면 [B]의 { $number }에 닿는 지뢰가 너무 많아져요.
coach-breaks-too-few = 하지만 그러면 [B]의 { $number }에는 지뢰가 들어갈 칸이 모자라요.
coach-breaks-pair-inside = 하지만 그러면 [B]에 필요한 지뢰 { $need }개가 [C]와 겹치는 칸에 있어야 하는데, [C]에는 { $most }개까지만 들어가요.
coach-breaks-pair-outside = 하지만 그러면 [B]에는 지뢰 { $need }개가 필요해요. 그런데 [C]와 겹치는 칸에는 { $most }개, 나머지 칸에는 { $own }개까지만 들어가요.

coach-breaks-total = 하지만 그러려면 판에 있는 것보다 많은 지뢰가 필요해요.
coach-would-be-left = 그러면 판 전체에 남는 지뢰는 { $left }개예요.
coach-breaks-no-room = { $rest ->
    [0] 하지만 나머지 지뢰를 놓을 곳이 없어요.
   *[other] 하지만 다른 곳에는 { $rest }개만 놓을 수 있어서 모자라요.
}
coach-would-have-to-be =
    { $cell ->
        [mine] 그러니 [A]는 지뢰여야 해요.
       *[safe] 그러니 [A]는 안전해야 해요.
    }
coach-every-way-breaks-number =
    { $cell ->
        [mine] [A]가 지뢰라고 가정해 보세요.
       *[safe] [A]가 안전하다고 가정해 보세요.
    } 그러면 빗금 친 칸에 지뢰를 어떻게 놓아도 동그라미 친 숫자 중 하나는 어긋나요.
coach-every-way-breaks-total =
    { $cell ->
        [mine] [A]가 지뢰라고 가정해 보세요.
       *[safe] [A]가 안전하다고 가정해 보세요.
    } 그러면 동그라미 친 숫자들을 어떻게 맞춰도 전체 지뢰 수가 어긋나요.
coach-conclusion =
    { $cell ->
        [mine] 그럴 수는 없으니 [A]는 지뢰예요.
       *[safe] 그럴 수는 없으니 [A]는 안전해요.
    }

coach-chance = { $percent }%
coach-must-guess = 안전하다고 증명할 수 있는 칸이 없어서 찍어야 해요.
coach-needs-total = 숫자만으로는 안전한 칸을 증명할 수 없어요. 전체 지뢰 수를 알면 증명될 수도 있고 확률도 구할 수 있어요.
coach-needs-rest = 판의 이 부분에서는 안전한 칸을 증명할 수 없어요. 나머지 부분이 있으면 증명될 수도 있어요.
coach-beyond-the-cut = 잘린 쪽 너머의 칸도 함께 센 거예요.
coach-too-tangled = 국면이 너무 복잡해서 끝까지 계산할 수 없고, 짧은 증명도 찾지 못했어요.
coach-proof-too-long = [A]는 안전하지만, 증명이 너무 길어 설명할 수 없어요.
coach-best-guess = 최선의 찍기는 [A]이고, 지뢰 확률은 { coach-chance }예요.
coach-best-guess-estimated = 최선의 찍기는 [A]이고, 지뢰 확률은 약 { coach-chance }예요.
coach-merit =
    { $merit ->
        [coin-flip] 언젠가는 찍어야 할 50:50에 속하니, 먼저 열어도 좋아요.
        [likely-coin-flip] 더 나은 수예요. 늘어나는 위험의 상당 부분이 어차피 찍어야 할 50:50에서 오니까요.
        [other-is-dead] 더 나은 수예요. 가장 안전한 칸은 나올 숫자가 하나뿐이라 새 정보를 주지 못하니까요.
       *[progress] 이길 가능성이 더 높은 수예요. 거기서 나오는 숫자 덕에 나중에 덜 찍을 수도 있으니까요.
    }
coach-not-safest = 가장 안전한 칸은 지뢰 확률 { $least }%인 [B]예요. 하지만 [A]는 { coach-merit }

coach-verdict-proved =
    { $cell ->
        [mine] [A]는 지뢰라고 증명할 수 있어요.
       *[safe] [A]는 안전하다고 증명할 수 있어요.
    }
coach-verdict-opened-mine = [A]는 지뢰이고, 숫자로 증명할 수 있어요.
coach-verdict-flagged-safe = [A]는 지뢰가 아니에요. 안전하다는 것이 숫자로 증명돼요.
coach-verdict-guessed-flag = [A]가 지뢰라고는 아직 증명할 수 없어요. 확률은 { $percent }%예요.
coach-verdict-misled-by-mistake = [B]의 깃발이 틀려서, [A]에서 동시 열기를 하면 진짜 지뢰가 열려요. [B]가 안전하다는 것은 숫자로 증명돼요.
coach-verdict-misled-by-guess = [B]의 깃발은 찍은 것인데 틀렸어요. 그래서 [A]에서 동시 열기를 하면 진짜 지뢰가 열려요.
coach-verdict-needless-guess = [A]는 찍은 칸이고, 지뢰 확률은 { coach-chance }예요. [B]가 안전하니 찍을 필요가 없어요.
coach-verdict-best-guess = 확실히 안전한 칸이 없어요. 최선의 찍기는 [A]이고, 지뢰 확률은 { coach-chance }예요.
coach-verdict-other-guess = 확실히 안전한 칸이 없어요. [A]의 지뢰 확률은 { coach-chance }이고, 최선의 찍기는 { $best-percent }%인 [B]예요.
coach-verdict-played-safest = 가장 안전한 칸은 [A]예요. 하지만 [B]는 { coach-merit }
coach-verdict-other-safest = 가장 안전한 칸은 지뢰 확률 { $least }%인 [C]예요. 하지만 [B]는 { coach-merit }

coach-lesson-numbers-1 = 이 1은 여덟 칸에 닿아 있고, 그중 하나가 지뢰예요. 일곱 칸은 열려 있으니 남은 한 칸이 지뢰예요.
coach-lesson-numbers-2 = 이 1은 그 깃발에 닿아 있으니 지뢰를 이미 찾았어요. 다른 닫힌 칸은 안전해요.
coach-lesson-numbers-3 = 이 2는 지뢰 두 개에 닿아 있어요. 하나는 깃발이니, 마지막 닫힌 칸이 나머지 하나예요.
coach-lesson-numbers-4 = 이제 직접 해 보세요. 이 2에는 깃발 두 개가 다 있어요. 어느 칸이 안전할까요?
coach-lesson-flags-1 = 이 2에 닿은 닫힌 칸은 둘뿐이라 둘 다 지뢰예요. 각각 깃발을 꽂으세요.
coach-lesson-flags-2 = 깃발은 닿아 있는 모든 숫자에 적용돼요. 이 2에는 이미 하나가 있으니 하나만 더 있으면 돼요.
coach-lesson-flags-3 = 이제 직접 해 보세요. 아직 깃발이 없는 지뢰를 찾아 깃발을 꽂으세요.
coach-lesson-chords-1 = 이 1에는 깃발이 있으니 나머지 칸은 모두 안전해요. 동시 열기 한 번이면 다 열려요.
coach-lesson-chords-2 = 이제 직접 해 보세요. 깃발과 동시 열기만으로 판을 클리어하세요.
coach-lesson-one-one-1 = 숫자 하나로는 알 수 없으니 둘을 비교해요. [A]의 지뢰는 빗금 친 칸 중 하나에 있어요.
coach-lesson-one-one-2 = [B]도 그 두 칸에 닿아 있으니, 그 지뢰는 [B]의 지뢰이기도 해요. [B]의 나머지 칸은 안전하니, 그 칸을 열고 판을 클리어하세요.
coach-lesson-one-two-1 = [A]에는 지뢰 2개가 필요해요. 빗금 친 두 칸은 모두 [B]의 1에 닿아 있어서 지뢰가 하나만 들어가요.
coach-lesson-one-two-2 = 그래서 [A]의 세 번째 칸은 지뢰이고, 다른 지뢰는 빗금 친 칸에 있어요. 그것이 [B]의 유일한 지뢰이니 [C]는 안전해요. 판을 클리어하세요.
coach-lesson-one-two-one-1 = 어느 쪽에서 봐도 1-2예요. 각각의 1이 [A]의 지뢰를 하나씩 반대쪽 끝으로 밀어내요.
coach-lesson-one-two-one-2 = 벽을 따라 놓인 1-2-1은 항상 양쪽 1 앞이 지뢰이고, 가운데 2 앞은 안전해요. 판을 클리어하세요.
coach-lesson-one-two-two-one-1 = 1-2 두 개가 등을 맞대고 있어요. 각각의 1이 지뢰를 먼 쪽의 2 앞으로 밀어내요.
coach-lesson-one-two-two-one-2 = 벽을 따라 놓인 1-2-2-1은 항상 가운데 2-2 앞이 지뢰이고, 양쪽 1 앞은 안전해요. 판을 클리어하세요.
coach-lesson-reduction-1 = 이미 아는 지뢰를 빼면 큰 숫자도 작은 숫자가 돼요.
coach-lesson-reduction-2 = 깃발을 빼면 [A]와 [B]에는 지뢰가 하나씩만 필요해요. 알고 보면 1-1 패턴이에요. 이를 이용해 판을 클리어하세요.
coach-lesson-holes-1 = 1-1은 어느 방향으로든 통해요. [A]의 지뢰는 빗금 친 칸 중 하나에 있어요.
coach-lesson-holes-2 = 구멍 속의 [B]도 그 칸들에 닿아 있어요. 그래서 그 뒤의 한 줄은 모두 안전해요. 판을 클리어하세요.
coach-lesson-chains-1 = 두 숫자로도 풀리지 않으면, 한 칸을 지뢰라고 가정하고 어긋나는 숫자가 나올 때까지 따라가 보세요.
coach-lesson-chains-2 = [A]로 해 보세요. 거기에 지뢰를 놓았을 때 동그라미 친 숫자가 하나라도 어긋나면 그 칸은 안전해요. 이어서 판을 클리어하세요.
coach-lesson-counting-1 = 막바지에는 남은 지뢰 수도 단서예요. 몇 개 남았는지 보세요.
coach-lesson-counting-2 = 지뢰가 2개 남았어요. 하나는 [A]에, 다른 하나는 [B]에 필요해요. 그래서 빗금이 없는 닫힌 칸은 모두 안전해요. 판을 클리어하세요.
coach-lesson-whole-board-1 = 이제 한 판을 통째로 풀어요. 먼저 숫자를 하나씩, 다음에는 둘씩 보고, 마지막에 지뢰를 세어 보세요.
coach-lesson-whole-board-2 = 여기서는 찍을 필요가 전혀 없어요. 막히면 힌트를 보세요.
coach-lesson-hex = 숫자는 주변 육각형 6칸에 있는 지뢰의 수예요. [A]의 2에 닿은 닫힌 칸은 둘뿐이니, 둘 다 지뢰예요.
coach-lesson-light-up = 숫자를 가리키거나 누르면 그 숫자가 세는 칸이 밝아져요. 이제 판을 클리어하세요.
coach-lesson-torus = 왼쪽 끝은 오른쪽 끝과, 위쪽 끝은 아래쪽 끝과 이어져요. 그래서 [A]의 1은 빗금 친 칸에 닿고, 그 칸이 지뢰예요.
coach-lesson-drag-round = 테두리에는 가장자리 너머의 칸이 보여요. 판을 끌면 어느 칸이든 가운데로 옮길 수 있어요. 이제 클리어하세요.
coach-lesson-knight = 숫자는 체스의 나이트처럼 한쪽으로 두 칸, 옆으로 한 칸 떨어진 칸에 닿아요. [A]에 닿은 닫힌 칸은 하나뿐이니, 그 칸이 지뢰예요.
coach-lesson-leaps = 숫자 바로 옆의 칸은 세지 않아요. 숫자를 눌러 어느 칸을 세는지 확인하고, 판을 클리어하세요.

coach-loss-one-number =
    { $number ->
        [1] 동그라미 친 1에 닿은 닫힌 칸은 하나뿐이라, 그 칸은 지뢰일 수밖에 없었어요.
       *[other] 동그라미 친 { $number }에 닿은 닫힌 칸은 { $number }개뿐이라, 모두 지뢰일 수밖에 없었어요.
    }
coach-loss-two-numbers = 그 칸이 지뢰여야만 두 숫자([A]의 { $a-number }, [B]의 { $b-number })가 모두 맞을 수 있었어요.
coach-loss-chain = 그 칸이 지뢰여야만 동그라미 친 숫자가 모두 맞을 수 있었어요.
coach-loss-counting = 그 칸이 지뢰여야만 남은 지뢰 수가 맞을 수 있었어요.
coach-loss-needless = 그 칸의 지뢰 확률은 { $percent }%였지만, 체크된 칸은 확실히 안전했어요.
coach-loss-misled = 동그라미 친 숫자 주변의 깃발이 안전한 칸에 꽂혀 있어서, 동시 열기로 진짜 지뢰가 열렸어요.
coach-loss-forced = 안전하다고 증명할 수 있는 칸이 없었으니, 운이 나빴을 뿐이에요.
coach-loss-risky = 안전하다고 증명할 수 있는 칸은 없었지만, 동그라미 친 칸이 지뢰일 확률은 더 낮았어요.

coach-fair-must-guess = 안전하다고 증명할 수 있는 칸이 없으니, 위험 없이 찍을 수 있어요.
coach-fair-guess = 지뢰로 증명된 칸만 아니면 어디든 안전해요. [A]도 그중 하나예요.
coach-fair-forced-guess = 안전하다고 증명할 수 있는 칸이 없었으니, 페어플레이에서는 [A]를 찍어도 안전해요.
coach-fair-needless-guess = [B]가 안전하다고 증명되는데 [A]를 찍었어요. 페어플레이에서는 이럴 때 [A]가 지뢰가 돼요.
coach-fair-loss = 체크된 칸이 확실히 안전했어요. 이럴 때 페어플레이는 찍은 칸에 지뢰가 없으면 지뢰를 옮겨 놓아요.
coach-fair-chord = 증명되지 않은 깃발을 믿고 동시 열기를 했어요.
coach-could-be = { $cell ->
    [mine] [A]는 지뢰일 수도 있어요.
   *[safe] [A]는 안전할 수도 있어요.
}
coach-either-way = 표시된 칸들은 그림대로여도, 그 반대여도 모든 단서에 맞아요.

coach-row-holds = [A] 행에는 지뢰가 { $count }개 있어요.
coach-column-holds = [A] 열에는 지뢰가 { $count }개 있어요.
coach-colour-holds = [A] 색에는 지뢰가 { $count }개 있어요.
coach-block-needs = 2×2 블록 [A]에는 지뢰가 있어야 해요.
coach-liar-means = [A]의 숫자({ $number })는 하나 어긋나니, 실제로는 { $number ->
    [0] 1
   *[other] { $least } 또는 { $most }
}개예요.
coach-still-needs = [A]는 지금까지 나온 지뢰가 { $found }개이고 { $room }칸이 남았으니, { $need ->
    [0] 더는 필요 없어요
   *[other] { $need }개가 더 필요해요
}.
coach-needs-either = [A]에는 이미 { $found }개가 있으니, { $least }개 또는 { $most }개가 더 필요해요.
coach-rest-safe = 따라서 남은 칸은 안전해요.
coach-rest-mines = 따라서 남은 칸은 지뢰예요.
coach-breaks-block = 하지만 놓을 칸이 남아 있지 않아요.
coach-breaks-clue = 하지만 [A]는 지뢰가 { $found }개이고 { $room }칸이 남았으니, 맞을 수 없어요.
coach-share = 빗금 친 칸은 [A]와 [B]가 겹치는 { $own ->
    [0] 칸이에요.
   *[other] 칸이고, [B]의 다른 칸은 { $own }개뿐이에요.
} [B] 때문에 그곳의 지뢰는 { $bound ->
    [exactly] { $least }개예요
    [either] { $least }개 또는 { $most }개예요
    [at-most] 많아야 { $most }개예요
    [at-least] 적어도 { $least }개예요
   *[between] { $least }개에서 { $most }개예요
}.
coach-only-if-safe = 그러니 [A]는 나머지 칸이 안전해야만 맞아요.
coach-only-if-mines = 그러니 [A]는 나머지 칸이 지뢰여야만 맞아요.
coach-only-if-shared = 그러니 [A]는 겹치는 칸이 모두 { $mines ->
    [0] 안전해야만
   *[other] 지뢰여야만
} 맞아요.
coach-cannot-be-right = 하지만 그러면 [A]가 맞을 수 없어요.
coach-groups-need = { $groups ->
    [1] 테두리 친 묶음의 지뢰는 적어도 { $sum }개예요.
   *[other] 테두리 친 묶음마다 지뢰는 적어도 적힌 수만큼이고, 겹치는 칸은 없어요: { $sum }.
}
coach-groups-hold = { $groups ->
    [1] 테두리 친 묶음의 지뢰는 많아야 { $sum }개예요.
   *[other] 테두리 친 묶음마다 지뢰는 많아야 적힌 수만큼이고, 겹치는 칸은 없어요: { $sum }.
}

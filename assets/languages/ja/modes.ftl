title-modes = モード
heading-modes = モード
mode-daily = デイリー
mode-daily-note = 誰も飛んだことのない5分間を、今日はみんなで。
mode-score-attack = スコアアタック
mode-score-attack-note =
    制限時間は2分。
    早回しするほど獲物が増える。
mode-boss-rush = ボスラッシュ
mode-boss-rush-note = 6体のボスと、休みなしの連戦。
mode-boss-rush-locked =
    本編をノーコンティニュー、
    アシストなしでクリアすると解放。
mode-viewing-note = 被弾しない機体で、好きなステージやスペルを。
notice-modes-open = ノーコンティニュークリア！ エクストラとボスラッシュが解放されました。

## The Daily

daily-play = スタート
daily-difficulty = 難易度
daily-date = 日付
daily-save = MOD として保存
daily-saved = ステージ一覧に保存済み
daily-saved-in = この日を MOD として { $folder } に保存しました
daily-best = この日の最高得点
daily-promise = ステージは日付から作られ、誰が遊んでも同じです。ゲームが先に通して飛び、抜け道のない部分は差し替えます。
daily-composing = 抜け道を探しています……
daily-failed = 抜け道が見つかりません。別の難易度をお試しください。

## The Daily's result

results-copy = 結果をコピー
daily-copied =
    コピーしました。友だちに送りましょう：
    { $line }
daily-line-title = Starlash デイリー { $date }
daily-line-cleared =
    { $misses ->
        [0] ノーミスクリア
       *[other] クリア（{ $misses } ミス）
    }
daily-line-lost = ゲームオーバー
daily-line-continued = コンティニューあり
daily-line-assisted = アシストあり

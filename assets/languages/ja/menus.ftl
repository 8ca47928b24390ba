## Previews

preview-too-busy = にぎやかすぎてプレビューできません
preview-failed = プレビューを作れませんでした

## The title

title-resume = 旅のつづき
title-start = ゲームスタート
title-extra = エクストラ
title-levels = ステージ一覧
title-practice = プラクティス
title-viewing-mode = 鑑賞モード
title-replays = リプレイ
title-records = 記録
title-music-room = ミュージックルーム
title-how-to-play = 遊び方
title-options = 設定
title-quit = 終了
title-saved = { $count } 件
title-version = ver. { $version }

## Choosing a difficulty and a ship

difficulty-easy-note = 初めての旅に、おだやかな夜を。
difficulty-normal-note = 巻かれたとおりに回る空。
difficulty-hard-note = すき間は狭い。確かな腕に。
difficulty-lunatic-note = すべてのぜんまいが弾け飛ぶ。
ship-facts = 速度 { $speed }  ·  { $bomb }
ship-lasso = 投げ縄
ship-lasso-teardrop = 前方に広がるしずく形。獲物の下にもぐり込み、撃たれたばかりの弾をさらおう。
ship-lasso-lane = 細長い一本道。獲物の真下に並び、あいだのものをまとめて串刺しにしよう。
ship-lasso-ring = 自機ごと囲む輪。弾幕のただ中へ飛び込み、まわりの空を一掃しよう。
ship-lasso-facts = 距離 { $near } 以内 ×{ $worth }  ·  威力 { $damage }

## The lesson

lesson-offer = この船には光の鞭があり、鞭は投げ縄になります。港の上をひと回りして、使い方を覚えましょう。
lesson-length =
    1分ほどで終わります。
    「遊び方」からいつでも受け直せます。
lesson-take = レッスンを受ける
lesson-skip = スキップする

## The level list

levels-reading = ステージを読み込み中……
levels-open-folder = ステージのフォルダを開く…
levels-adding = ステージの追加
levels-adding-how = ステージか zip の MOD をこのウィンドウにドロップするか、次のフォルダに入れてください。
levels-making = 自分で作るには、ターミナルで次のように入力します。
levels-loose = 単体のステージ
levels-built-in = 内蔵
levels-broken = エラー
levels-locked = 未解放
levels-extra-stage = エクストラステージ
levels-opened-by = 「{ $campaign }」をノーコンティニュー、アシストなしでクリアすると解放されます。難易度は問いません。
levels-campaign = キャンペーン
levels-stage = ステージ
levels-pattern = 弾幕
levels-unreadable = このステージは読めません
levels-spells = スペル { $count } 枚
levels-warnings = 遊べますが、警告が { $count } 件あります
levels-warning = { $file } の { $line } 行目：{ $message }

## Practice

practice-locked = 本編でここまで進むか、鑑賞モードでご覧ください。
practice-begin = 開始
practice-not-yet-reached = 未到達
practice-viewing-note =
    被弾せず、記録も残りません。
    巻き戻しで10秒前に戻れます。
practice-note =
    巻き戻しで10秒前へ、リトライで最初へ。
    ミスはリザルトに並びます。
practice-speed = 速度
practice-wave = 開始ウェーブ
practice-wave-of = { $number } / { $count }
practice-clock = 時計
practice-dawn = XII（夜明け）
practice-health = ボスの体力
practice-health-falls = 減る
practice-health-held = { $share } で固定
practice-waves-before = 道中（{ $boss }まで）
practice-last-waves = 最後の道中
practice-whole-boss = 通し
practice-absent = { $difficulty } では出現しません。
practice-locked-stage = { $number }.  未到達
practice-captures = 練習・アシストでの取得 { $captures } / { $attempts }

## Replays

replays-unplayable = 再生できません：{ $reason }。
replays-none =
    リザルト画面でリプレイを保存するか、もらったリプレイをここへ：
    { $folder }
replays-none-no-path =
    リザルト画面でリプレイを保存するか、
    もらったリプレイをリプレイのフォルダに入れてください
replays-report = レポート
replays-last-run = 前回のプレイ
replays-last-practice = 前回の練習
replays-broken = 破損
replays-cleared = クリア
replays-ended-in = { $number }面で終了

## Saved campaigns

resume-question = 本当に破棄しますか？
resume-keep = いいえ、残す
resume-discard = はい、破棄する
resume-missing = キャンペーンが元の場所にありません。戻せば再開できます。
resume-impossible = 再開できません：{ $reason }。
resume-mixed = ここまでの得点は投げ縄の登場前のものなので、スコアは別の表に載ります。
resume-row = { $difficulty }・{ $stage }面

## Records

records-scores = スコア
records-spells = スペル
records-assisted-scores = アシストスコア
records-assisted-spells = アシストスペル
records-no-assisted = 練習・減速・パワー指定・途中開始の記録は、ここに分けて残ります。
records-no-scores = プレイすると、スコアがここに残ります。
records-no-spells = 出会ったスペルがここに並びます。
records-legend = C：コンティニュー回数
records-first = 投げ縄の登場前のスコア（基準が異なります）
records-mixed = 一部は投げ縄の登場前のスコア（基準が異なります）
records-tries = 取得 / 挑戦
records-altered-rules = ルール改変
records-clear = クリア
records-mod = MOD：{ $name }
records-continues = C{ $count }

## The music room

music-now-playing = 再生中

## How to play

guide-whip = 光の鞭
guide-whip-text = 押し続ければ勝手に獲物を追う。真下から当てるといちばん効く。
guide-hit-point = 当たり判定
guide-hit-point-text = 被弾するのは自機の中心だけ。低速移動中はその点が見える。
guide-lasso = 投げ縄
guide-lasso-text = 開いたら、近づいて締める。捕らえた弾は星になり、最大 ×5。
guide-clock = 時計
guide-clock-text = 至近での撃破と縄締めで進み、得点の倍率になる。XII で夜が明ける。
guide-bomb = ボム
guide-bomb-text = 喰らいボムも間に合う。時計はボムで3時間、ミスで6時間戻る。
guide-items = アイテム
guide-items-text = パワーで鞭が太くなり、子機が付く。画面上部で全回収できる。
guide-spells = スペル
guide-spells-text = ノーミス・ノーボムで破れば取得となり、ボーナスが入る。
guide-take-lesson = レッスンを受ける
guide-move = 移動
guide-report = レポート
guide-controls = 左スティックでも動けます。巻き戻しとリトライは練習用。操作は設定で変更。

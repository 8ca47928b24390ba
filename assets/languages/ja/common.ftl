## Words that several screens share

difficulty-easy = Easy
difficulty-normal = Normal
difficulty-hard = Hard
difficulty-lunatic = Lunatic
by-author = 作：{ $author }
frame-rate = { $rate } fps
first-ship = 最初の機体
stage-number = { $number }面
badge-assisted = アシスト
badge-autopilot = オートパイロット
badge-invincible = 無敵
badge-practice = プラクティス
badge-0-1 = Ver. 0.1
badge-begun-in-0-1 = 0.1 で開始
badge-lesson = レッスン
badge-continued = コンティニュー
badge-demonstration = デモプレイ
badge-paused = ポーズ中
badge-replay = リプレイ

## What a key or a button does, beside its picture

prompt-pick-letters-instead = 文字盤から選ぶ
prompt-add = 入力
prompt-erase = 消す
prompt-done = 完了
prompt-choose = 選択
prompt-confirm = 決定
prompt-back = 戻る
prompt-take-off = 出撃
prompt-page = ページ
prompt-open = 開く
prompt-play = スタート
prompt-practice = プラクティス
prompt-change = 変更
prompt-begin = 開始
prompt-viewing-mode = 鑑賞モード
prompt-watch = 再生
prompt-resume = 再開
prompt-discard = 破棄
prompt-stop = 停止
prompt-add-another = 追加
prompt-tab = タブ
prompt-results = リザルト
prompt-next = 次へ
prompt-skip = スキップ
prompt-leave = 終了
prompt-give-up = やめる
prompt-seek = シーク
prompt-speed = 速度
prompt-step = コマ送り
prompt-take-over = 操作を代わる
prompt-pause = ポーズ
prompt-again = もう一度
prompt-fly-from-before = 5秒前からやり直す

## Headings of screens

heading-difficulty = 難易度選択
heading-your-ship = 機体選択
heading-levels = ステージ一覧
heading-viewing-mode = 鑑賞モード
heading-practice = プラクティス
heading-replays = リプレイ
heading-saved-campaigns = 中断データ
heading-records = 記録
heading-music-room = ミュージックルーム
heading-keys-and-buttons = キーコンフィグ
heading-how-to-play = 遊び方
heading-options = 設定
heading-results-cleared = リザルト：クリア
heading-results = リザルト
heading-lesson = 飛び方を習う
heading-autopilot = オートパイロット

## Labels of figures and choices

label-difficulty = 難易度
label-ship = 機体
label-power = パワー
label-lives = 残機
label-player = プレイヤー
label-ended = 結果
label-length = 長さ
label-misses = ミス
label-bombs = ボム
label-continues = コンティニュー
label-saved = 保存日
label-stage = ステージ
label-time = タイム
label-cracks = 縄締め
label-graze = グレイズ
label-spells-captured = スペル取得

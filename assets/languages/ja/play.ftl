## The score panel

panel-best = 最高点
panel-score = 得点
panel-lives = 残機
panel-bombs = ボム
panel-power = パワー
panel-max = MAX
panel-orbs = 子機
panel-point = 点価値
panel-graze = グレイズ
panel-orbs-none = なし
panel-orbs-homing = ホーミング
panel-orbs-straight = ストレート
panel-orbs-locked = パワー { $power } から

## Over the field

field-bonus = ボーナス { $points }
field-bonus-lost = 取得失敗
field-stage = ステージ { $number }
field-survive = 耐久スペル
field-spell = スペル
field-full-power = フルパワー
field-power-up = パワーアップ
field-extra-life = エクステンド
field-extra-bomb = ボム追加
field-spell-captured = スペル取得
field-spell-broken = スペル撃破
field-out-of-time = 時間切れ
field-times = ×{ $factor }
field-catch = 星 { $stars } · 投げ縄 ×{ $worth } · 時計 ×{ $hour }
field-dawn = 夜明け

## Hints

hint-crack = 近づいて、投げ縄を締めよう：
hint-stick = 左スティック
hint-unbound = （未割り当て：設定を参照）

## Entering a name

name-your-name = ネームエントリー
name-erase = 消す
name-done = 決定
name-hint = 入力して Enter を押してください。

## The pause menu and the game over

dialog-continues-left =
    コンティニューはあと { $count } 回。
    スコアは 0 に戻ります。
dialog-paused = ポーズ
dialog-ask-quit = やめますか？
dialog-ask-retry = やり直しますか？
dialog-resumable = タイトル画面から、最後に着いたステージの初めで再開できます。
dialog-not-resumable = 再開はできません。
dialog-no-continues = もうコンティニューできません。
dialog-game-over = ゲームオーバー
dialog-resume = 再開する
dialog-rewind = 10秒巻き戻す
dialog-confirm-retry = はい、やり直す
dialog-retry = リトライ
dialog-options = 設定
dialog-quit = やめる
dialog-confirm-quit = はい、やめる
dialog-cancel = いいえ、戻る
dialog-continue = コンティニュー
dialog-results = リザルト
dialog-skip-lesson = レッスンをとばす
dialog-back-to-misses = ミス一覧に戻る
dialog-before-miss = ミスの直前です。リトライでこの瞬間に戻れます。
dialog-speed = 速度：{ $speed }
dialog-taken-over = 再開すると、操作はあなたに移ります。
dialog-pad-lost = パッドが外れました。
dialog-focus-lost = ウィンドウが非アクティブになりました。

## The tally

tally-saved = セーブしました。次のステージから再開できます。
tally-heading = ステージクリア
tally-kills = 撃破
tally-stars = 星
tally-items = アイテム
tally-spells = スペル
tally-graze = グレイズ
tally-bonus = クリアボーナス
tally-lives = 残機
tally-bombs = 残ボム
tally-total = 合計

## The buttons that are held

input-fire = 射撃
input-crack = 締め
input-bomb = ボム
input-focus = 低速
input-orbs = 切替

## The ending

ending-thanks = 遊んでくれて、ありがとう

## Results

results-name = 名前：{ $name }
results-place = { $number } 位
results-retry = リトライ
results-enter-your-name = 名前を入力
results-replay-saved = リプレイ保存済み
results-save-replay = リプレイを保存
results-leave = 終了
results-new-best = 新記録
results-misses = ミス
results-bombs = ボム
results-captured = { $captured } / { $spells }
results-waves = 道中 { $number }
results-page = { $page } / { $pages }
results-go-to-miss = ミスの場面へ
results-miss-list = ミス
source-kills = 撃破
source-stars = 星
source-items = アイテム
source-spells = スペル
source-graze = グレイズ
source-tallies = クリア

## The autopilot

autopilot-searching = ノーミスのルートを探しています
autopilot-dead-end = { $reason }。そこから先はオートパイロットが最善を尽くします。

## Watching a replay

viewer-over = プレイはここで終わりです。先に巻き戻してください。
viewer-seeking = シーク中
viewer-the-end = 再生終了
viewer-paused = フレーム { $frame } で停止中
viewer-speed = { $speed } 倍速
viewer-desync = ここから先は実際のプレイと異なります：{ $reason }

## Values

palette-standard = 標準
palette-protanopia = 1型色覚
palette-deuteranopia = 2型色覚
palette-tritanopia = 3型色覚
value-on = オン
value-off = オフ
value-upright = なし
value-clockwise = 右回り
value-anticlockwise = 左回り
value-eight-way = 8方向
value-analogue = アナログ
value-in-focus = 低速時
value-always = 常時
value-hold = 押している間
value-toggle = 切り替え

## Keys and buttons

control-space = Space
control-button = ボタン { $number }

## The stick tester

stick-heading = スティックテスト
stick-no-pad = パッド未接続
stick-figures = 傾き { $tilt }    速度 { $speed }
pad-heading = パッドテスト
pad-axes = 軸
pad-buttons = ボタン
pad-stick = スティック { $axis }
pad-d-pad = 十字キー { $axis }
pad-unused = 未使用
pad-inverted = 反転
pad-help = 軸を動かすと選べます。割り当てのない軸やボタンは、動かすと現れます。
pad-invert = 反転
pad-hold-to-invert = 長押しで反転
pad-hold-to-leave = 長押しで戻る

## Choosing controls

action-up = 上
action-down = 下
action-left = 左
action-right = 右
action-fire = ショット
action-crack = 縄締め
action-bomb = ボム
action-focus = 低速
action-orbs = 子機
action-pause = ポーズ
action-rewind = 巻き戻し
action-retry = リトライ
bindings-keys = キー
bindings-pad = パッド
bindings-restore = 初期設定に戻す
bindings-none = なし
bindings-reserved = 変更しませんでした：{ $control } の役割は固定です。
bindings-question = キーかボタンを押してください（{ $seconds } 秒待つと変更しません）

## Tabs

options-general = 全般
options-comfort = 見やすさ
options-controls = 操作
options-tabs-help = 左右でほかの設定に切り替えます。

## Options

option-music = BGM
option-music-help = 音楽の音量です。
option-effects = 効果音
option-effects-help = ショット、爆発、メニューの音量です。
option-full-screen = フルスクリーン
option-full-screen-help = F11 か Alt+Enter でいつでも切り替えられます。
option-full-screen-mac-help = Cmd+F でいつでも切り替えられます。
option-rotation = 画面の回転
option-rotation-help =
    縦置きのモニター用です。
    フィールドが画面いっぱいになります。
option-show-hit-circles = 判定を表示
option-show-hit-circles-help = 攻撃判定と喰らい判定を線で示します。
option-show-inputs = 入力を表示
option-show-inputs-help = プレイ中とリプレイで操作を表示します。
option-show-frame-rate = fps を表示
option-show-frame-rate-help = 1秒あたりの描画回数を隅に表示します。
option-dim-background = 背景を暗く
option-dim-background-help = 弾の後ろの景色を暗くします。
option-your-shots = 自機ショット
option-your-shots-help = 鞭とショットの濃さです。
option-hit-point = 当たり判定
option-hit-point-help = 自機のただ一つの弱点をいつ表示するか。
option-colours = 配色
option-colours-help = 色覚のタイプに合わせた弾の色です。
option-shake = 画面の揺れ
option-shake-help = 爆発で画面を揺らします。弾は揺れません。
option-flashes = フラッシュ
option-flashes-help = ボムや爆発で画面を光らせます。
option-game-speed = ゲーム速度
option-game-speed-help = 遅くしたプレイはアシスト扱いになります。
option-keys-and-buttons = キーコンフィグ…
option-keys-and-buttons-help = 操作ごとにキーやボタンを割り当てます。
option-fire = ショット
option-fire-help = 押している間だけか、押すたびに切り替えるか。
option-focus = 低速移動
option-focus-help = 押している間だけか、押すたびに切り替えるか。
option-stick = スティック
option-stick-help = 8方向に全速か、傾けた分だけ動くか。
option-dead-zone = デッドゾーン
option-dead-zone-help =
    離したスティックが赤い円に収まるまで
    上げてください。
option-rumble = 振動
option-rumble-help = ミス、ボム、爆発でパッドが振動します。
option-test-the-stick = パッドをテスト…
option-test-the-stick-help = すべてのボタンと軸を表示し、軸を反転できます。

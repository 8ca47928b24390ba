## The buttons of a touch screen

touch-confirm = 決定
touch-back = 戻る
touch-extra = その他
touch-crack = 締め
touch-bomb = ボム
touch-focus = 低速
touch-switch = 切替
touch-field = 画面
touch-drag = 指のドラッグ

## Notices

storage-full = ブラウザの保存領域がいっぱいです。ここからの記録はタブを閉じると消えます。「ファイル」でダウンロードか削除をしてください。
storage-forbidden = このブラウザでは保存ができず、記録はタブを閉じると消えます。「ファイル」からダウンロードできます。
install-too-large = 上限の { $limit } MiB を超えています
install-folder-in-browser = フォルダか、読み込めないファイルです。フォルダは zip にしてドロップしてください

## The page around the game

page-lab = 弾幕ラボ
page-files = ファイル
page-full-screen = フルスクリーン
page-sound-waits = クリックかキー入力で音が出ます
page-files-note = このブラウザにだけ保存されています。デスクトップ版でも使えます。
page-no-files = まだ何も保存されていません。
page-open-file = リプレイや MOD を開く
page-download = ダウンロード
page-download-all = すべてダウンロード
page-delete = 削除
page-delete-really = 本当に？
page-close = 閉じる
page-drop = リプレイ、ステージ、zip の MOD をドロップ
page-crashed = ゲームが停止しました。保存済みのデータは無事です。
page-reload = もう一度始める

levels-open-files = ファイル…
levels-adding-in-browser = ステージか zip の MOD をこのページにドロップするか、「ファイル」から開いてください。自作するなら弾幕ラボへ。
replays-none-in-browser = リザルト画面でリプレイを保存するか、友達のリプレイをこのページにドロップしてください。

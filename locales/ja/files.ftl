# Machine-translated from English.

copy-map = マップをコピー
map-copied = マップをコピーしました。入れ子のリストとして貼り付けられます。
not-copied = ブラウザーがコピーを許可しませんでした。エクスポートを使ってください。
export = エクスポート
export-nothing = マップにはまだカードがありません。
export-no-draft = 下書きは空です。
export-draft-docx = 下書き（Word）
export-draft-md = 下書き（Markdown）
export-map-as = マップの形式
export-selection = 選択した{ $count }枚のカードのみ
export-docx = Word
export-md = Markdown
export-opml = OPML
export-canvas = JSON Canvas
export-svg = SVG画像
export-png = PNG画像
export-not-painted = このブラウザーでは画像を描画できませんでした。SVGでエクスポートしてください。
export-review = タイムラインと操作履歴…
export-project = プロジェクトをダウンロード
export-project-holds = プロジェクトファイルには、下書き、クリップ、すべての会話、マップの履歴が、削除したブランチやカードも含めて入ります。資料は、使っている箇所だけが入ります。

import-map = マップをインポート
imported = カード{ $cards }枚{ $links ->
        [0] {""}
       *[other] とリンク{ $links }本
    }をインポートしました。
opened-files = ファイルの結果
loss-empty-card = 空のカード{ $count }枚を除外しました。
loss-split-text = 長いテキスト{ $count }件は、続きを下のカードに分けました。
loss-link = 重複しているか、2枚のカードをつないでいないリンク{ $count }本を除外しました。
loss-undirected = 矢じりのない線{ $count }本を矢印にしました。
loss-sheet-name = すべてのシートを、名前を除いて1つのマップにまとめました。
loss-shortened-label = リンクの長いラベル{ $count }件を短くしました。
loss-style = 色とアイコンを除外しました。
loss-attachment = 画像または添付ファイル{ $count }件を除外しました。
loss-address = ハイパーリンク{ $count }件は、アドレスを除きテキストだけを残しました。
loss-revision = 変更履歴は承諾済みとして読み込みました。
loss-comment = コメント{ $count }件を除外しました。

open-draft = 下書きファイルを開く
open-draft-short = ファイルを開く
draft-opened = { $file }を開きました。
draft-question = すでに下書きがあります
draft-question-detail = { $file }のテキストをどこに入れますか？
draft-append = 末尾に追加
draft-replace = 下書きを置き換える
draft-apart = 新規プロジェクトで開く
draft-restore = 下書きを復元

unopened = { $file }を開けませんでした。{ $cause }
unopened-too-large = { $megabytes } MBを超えています。
unopened-unpacks-too-large = 展開すると{ $megabytes } MBを超えます。
unopened-too-long = 下書きの上限の{ $limit }文字を超えています。
unopened-too-deep = 入れ子が{ $limit }階層を超えています。
unopened-empty = テキストが含まれていません。
unopened-not-a-map = マップとして読み込めるのは、Markdown、テキストのアウトライン、Word（.docx）、OPML、XMind、JSON Canvas、FreeMind（.mm）です。
unopened-not-a-draft = 下書きとして読み込めるのは、Word（.docx）、Markdown、プレーンテキストです。いずれかの形式で保存するか、テキストを貼り付けてください。
unopened-is-project = これはMindmapのプロジェクト全体です。このページにドロップするか、プロジェクトメニューから開いてください。
unopened-misnamed = 拡張子は .{ $extension } ですが、中身は別の形式です。
unopened-locked-word = 古い形式か、パスワード付きのWordファイルです。Wordでパスワードなしの .docx として保存してください。
unopened-encrypted = パスワードが設定されています。パスワードなしのコピーを保存してください。
unopened-not-text = UTF-8のテキストではありません。文字コードをUTF-8にして保存し直してください。
unopened-unreadable = ブラウザーで読み込めませんでした。フォルダーであるか、移動された可能性があります。
unopened-moved = 読み込み中に別のプロジェクトへ移動しました。
unopened-damaged-archive = 破損しているか途中で切れています。作成したアプリで保存し直してください。
unopened-damaged-at = { $line }行目で破損しているか途中で切れています。
converter-unavailable = Mindmapのファイル変換機能が動作しませんでした。接続を確認し、ページを再読み込みしてやり直してください。

drop-on-map = ドロップしてカードとしてインポート
drop-on-draft = ドロップして下書きとして開く

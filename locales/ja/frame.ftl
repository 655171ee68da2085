# Machine-translated from English.

language-name = 日本語
language-direction = ltr
language = 言語
language-browser = ブラウザーと同じ
language-hint = 英語以外は機械翻訳のため、誤りがある場合があります。コーチはあなたが書いた言語で答えます。
language-unavailable = 言語を読み込めなかったため、Mindmapを一時的に英語で表示しています。
language-not-saved = ブラウザーのストレージがいっぱいか使用できないため、言語を変更できません。

close = 閉じる
reload = 再読み込み
chunk-unavailable = Mindmapのこの部分を読み込めませんでした。接続を確認して再読み込みしてください。作業内容に影響はありません。

cancel = キャンセル
delete = 削除
download = ダウンロード
edit = 編集
more = その他
restore = 復元
save = 保存
saved = 保存済み
settings = 設定
undo = 元に戻す
copy-failed = ブラウザーがコピーを許可しませんでした。テキストを選択して手動でコピーしてください。
panes = パネル
pane-map = マップ
pane-side-panel = 執筆
chat-resize = チャットの幅
chat-hide = 左パネルを隠す
chat-show = 左パネルを表示
side-panel-resize = 執筆パネルの幅
side-panel-hide = 右パネルを隠す
side-panel-show = 右パネルを表示

level = レベル
levels-explain = コーチが加えてよい範囲
levels-hint = どのレベルでもコーチはチャット、マップ、下書きを読みます。あなたが採用するまでマップには何も載りません。変更は次のメッセージから適用されます。
level-0 = メッセージのみ
level-0-hint = カードはあなたのメッセージから一字一句そのまま作られます。リンクと入れ子には、根拠となるあなたの文が必要です。
level-1 = メッセージと下書き
level-1-hint = カードはあなたのメッセージか下書きから一字一句そのまま作られます。リンクと入れ子には、根拠となるあなたの文が必要です。
level-2 = コーチも発案
level-2-hint = コーチは独自のアイデア、リンク、入れ子も提案できます。それらは紫の破線で表示され、AIのラベルが付きます。
level-3 = 文言チェックなし
level-3-hint = 研究用です。コーチは自由な文言でカードを作れます。あなたの言葉でないものにはAIのラベルが付きます。
this-project = このプロジェクト
adoption = AIの案を使ったカードにラベルを付ける
adoption-hint = 作成・編集したカードの半分以上が以前のAIの案に由来する場合、「AIの案」のラベルと一致率を表示します。

study = 研究
study-hint = 研究に参加している場合は、研究者から受け取ったコードを入力してください。
study-code = 研究コード
study-join = 研究に参加
study-leave = 参加をやめる
study-chip = 研究 · { $participant }
study-joined = 参加者{ $participant }として、レベルL{ $level }で参加しています。
study-bad-code = 研究コードは、参加者名、ハイフン、0〜3のレベルの順です（例：P07-2）。
study-bad-link = 研究用リンクには参加者と0〜3のレベルの両方が必要です。研究者に新しいリンクを依頼してください。
study-not-remembered = このブラウザーには研究の情報を保存できません。再読み込みしたら、研究用リンクを開き直してください。

pane-changed = 前回見たときから変更あり

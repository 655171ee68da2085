# Machine-translated from English.

share = カード{ $count }枚中{ $own }枚があなたの言葉
authorship = 執筆記録と操作履歴
authorship-report-hint = 先生や編集者向けの、印刷できるレポートです。言葉の出どころに印を付けた下書きの全文と、各カードとその出典の文を示します。
authorship-name = あなたの名前（任意）
authorship-language = レポートの言語
authorship-with-conversation = 会話全体を含める
authorship-download = レポートをダウンロード
authorship-history = マップができるまで
authorship-timeline = タイムライン
authorship-step = ステップ { $step } / { $count }
authorship-picture = この時点のマップ
authorship-activity = 操作履歴
authorship-earlier = 以前を表示
authorship-reading = 履歴を読み込み中…
authorship-nothing = まだ履歴はありません。メッセージを送るか、カードを追加してください。
authorship-log = ログをダウンロード
authorship-log-hint = 研究用：メッセージとカードを含む全ステップをJSON Lines形式で出力します。
authorship-logging = { $consent ->
        [usage] Writing Toolsでの同意に基づき、操作の記録がその研究ログに送られます。テキストは含まれません。
        [ai_output] Writing Toolsでの同意に基づき、操作の記録がコーチの返信やアイデアとともにその研究ログに送られます。
        [document] Writing Toolsでの同意に基づき、操作の記録があなたのメッセージとカード、コーチの返信とともにその研究ログに送られます。
       *[none] Writing Toolsの研究ログには何も送られません。
    }

event-message = あなたが送信
event-nudge = あなたがコーチを促した
event-reply = コーチが返信
event-stopped = あなたがコーチを停止
event-failed = コーチが応答に失敗
event-proposed = { $detail ->
        [idea] コーチがアイデアを提案
        [link] リンクがチェックに合格
        [nesting] 入れ子がチェックに合格
        [regroup] 再編成がチェックに合格
       *[card] カードがチェックに合格
    }
event-refused = チェックで不合格：{ $detail }
event-accepted = あなたが採用
event-rejected = あなたが却下
event-dropped = 適用不可
event-reopened = 未決定に戻った
event-card-added = カードを追加
event-card-edited = カードを書き換え
event-card-nested = カードを移動
event-card-deleted = カードを削除
event-link-added = リンクを追加
event-link-edited = リンクを変更
event-link-deleted = リンクを削除
event-many-changes = カードとリンク{ $detail }件を一括変更
event-undo = 操作を元に戻した
event-redo = 操作をやり直した
event-level-set = レベルを{ $detail }に設定

cause-wording = 書き手の言葉どおりではない
cause-mirror = 振り返りが書き手の言葉から外れた
cause-evidence = 根拠となる書き手の文がない
cause-idea = コーチのアイデアを認めないレベル
cause-repeat = マップに既存、提案済み、または却下済み
cause-limit = 1ターンの試行回数が多すぎる
cause-invalid = マップに適用できない変更

report = 執筆記録レポート
report-draft-share = 下書き{ $count }語のうち{ $own }語は、Mindmapで入力されたか、書き手自身のカードから来たものです。
report-share = { $count ->
        [0] マップにカードはありません。
       *[other] カード{ $count }枚中{ $own }枚が書き手自身の言葉です。
    }
report-pasted = { $count }枚のカードは、チャットに貼り付けられた文章から切り出されたものです。
report-copied = このプロジェクトはデモまたは別のプロジェクトの複製から始まりました。日数と時間は、それ以降の作業だけを数えています。
report-author = 書き手
report-days-worked = 作業日
report-days = { $count }日（{ $first }～{ $last }）
report-time-worked = 作業時間
report-time = { $hours ->
        [0] { $minutes }分
       *[other] { $hours }時間{ $minutes }分
    }
report-no-ai = AIは関与していません。決まった規則に従う練習コーチが応答しました。
report-coach-practice = 練習コーチ（AIなし）
report-coach-unrecorded = 記録なし
report-coach-none = 応答なし
report-origins = 言葉の出どころ
report-limits = このレポートで分かること、分からないこと
report-shows = 引用された各カードの言葉が書き手のメッセージか下書きにあったこと、そしてどのカード、リンク、入れ子がAIコーチによるものかが分かります。ラベルはMindmapが独自のチェックに基づいて付けており、AIが付けることはありません。コーチの提案が、書き手の採用前にマップに載ったことはありません。
report-cannot = 誰が入力したのか、別のAIなど他の場所から書き写したものかどうかは分かりません。貼り付けられた言葉が書き手自身のものであることも十分ありえます。カードへの貼り付け、サイドチャット、5分を超える休止は数えていません。署名がないため、このページやプロジェクトファイルが偽造されていないことも証明できません。
report-piece = 下書き
report-map = マップ
report-cards = カード
report-structure = リンクと入れ子
report-offered-structure = コーチが提案
report-source = 出典
report-count = 件数
report-words = 語数
report-message = メッセージ{ $number }
report-draft = 当時の下書き
report-elsewhere = 別のプロジェクトのメッセージ
report-overlap = カードの言葉の{ $current }%がこの案と一致しています（これまでの最大は{ $peak }%）。
report-levels = 使用したレベル
report-allowed = コーチが提案できた範囲
report-turns = ターン数
report-level-0 = 書き手のメッセージの言葉のみ
report-level-1 = 書き手のメッセージと下書きの言葉のみ
report-level-2 = 独自のアイデア、リンク、入れ子も可（AIのラベル付き）
report-level-3 = 文言は自由（書き手の言葉でなければAIのラベル付き）
report-proposals = コーチの提案
report-kind = 種類
report-refusals = チェックで不合格になったもの
report-reason = 理由
report-conversation = 会話
report-conversation-withheld = 書き手は会話を含めませんでした。
report-branch = ブランチ{ $number }
report-branch-deleted = 書き手はこのブランチを削除しました。
report-writer = 書き手、メッセージ{ $number }、L{ $level }
report-nudge = 書き手がボタンでコーチを促しました
report-coach = コーチ
source-typed = 書き手が入力または書き換え
source-quoted = 書き手のメッセージから引用
source-pasted = チャットに貼り付けられた文章からの引用
source-drafted = 書き手の下書きから引用
source-translated = 書き手の考えをAIが翻訳
source-echoed = コーチが先に述べ、書き手が繰り返した
source-ai = AIが発案
source-imported = ファイルからインポート
source-unmatched = 記載の出典と不一致
report-from-typed = Mindmapで入力または音声入力
report-from-card = 書き手自身のカードから
report-from-outside = 貼り付け、またはファイルから
report-from-echoed = コーチの言葉の繰り返し
report-from-ai = AIが提案または翻訳したカードから
report-from-unrecorded = 記録が始まる前に書かれたもの
structure-typed = 書き手が作成
structure-quoted = 書き手のメッセージをもとに提案
structure-pasted = チャットに貼り付けられた文章からの提案
structure-drafted = 書き手の下書きをもとに提案
structure-echoed = コーチが先に述べ、書き手が繰り返した
structure-ai = AIが発案
structure-imported = ファイルからインポート
structure-unmatched = 記載の出典と不一致
report-kind-card = カード
report-kind-idea = アイデア
report-kind-link = リンク
report-kind-nesting = 入れ子
report-kind-regroup = 再編成
report-kind-arrangement = 並べ替え
verdict-accepted = 採用
verdict-rejected = 却下
verdict-dropped = 適用不可
verdict-pending = 未決定
report-from-cited = 他の著者の言葉（資料から）
source-cited = 他の著者の言葉（資料から）
review = プロジェクトファイルのレビュー
review-leave = 自分のプロジェクトに戻る
review-hint = 先生や研究者向けのページです。書き手がダウンロードしたプロジェクトファイルを選ぶかドロップしてください。アップロードも、あなたのプロジェクトへの追加もされません。
review-files = レビューするファイル
review-count = プロジェクト：{ $count }件
review-reading = 読み込み中…残り{ $count }件
review-participants = participants.csvをダウンロード
review-proposals = proposals.csvをダウンロード
review-foreign = 「{ $name }」はMindmapのプロジェクトファイルではありません。
review-incomplete = 「{ $name }」は一部を読み込めませんでした。読み込めた分を集計しています。
review-no-work = 「{ $name }」には、デモや複製に由来するもの以外の作業がありません。
review-repeat = 「{ $name }」のプロジェクトは「{ $other }」にもあるため除きました。
review-who = 名前またはコード
review-days = 日数
review-time = 時間
review-map = マップのカード
review-draft = 下書きの言葉
review-own = 本人
review-outside = 外部
review-percent = { $percent }%
review-shares-hint = 「外部」は貼り付け、ファイル、資料からのものです。貼り付けは書き手自身の言葉の場合もあります。「コーチ」はコーチの提案か、その繰り返しです。これらのファイルに署名はありません。
review-back = すべてのファイル
review-position = { $number } / { $count }
review-previous = 前へ
review-next = 次へ
review-event-message = 書き手のメッセージ
review-event-nudge = 書き手がコーチを促した
review-event-stopped = 書き手がコーチを止めた
review-event-accepted = 書き手が採用
review-event-rejected = 書き手が却下
review-event-undo = 書き手が操作を元に戻した
review-event-redo = 書き手が操作をやり直した

# Machine-translated from English.

connect-title = Mindmap
connect-pitch = コーチと話しながら考えると、自分の言葉のマップができあがります。
connect-launcher = Writing Toolsのアカウントでサインインしてください。Writing ToolsのサイドバーからMindmapを開くと、文書も持ち込めます。
connect-privacy = 作業内容はこのブラウザーに保存されます。メッセージを送信すると、会話、マップ、下書きがWriting Tools経由でAIに送られます。
connect-waiting = Writing Toolsに接続中…
sign-in = サインイン
sign-in-no-storage = サインインにはサイトデータが必要ですが、ブラウザーがブロックしているか、空き容量がありません。
disconnect = 接続を解除
account-connected = Writing Toolsに接続済みです。
account-none = サインインしていません。
denial-foreign = このリンクは、このMindmapでは使わないサーバーを指定しているため無視しました。Writing ToolsからMindmapを開き直すか、サインインしてください。
denial-grant = この起動リンクは期限切れか使用済みです。Writing ToolsからMindmapを開き直すか、サインインしてください。
denial-stray = サインインが時間切れになったか、このタブで開始されていません。もう一度サインインしてください。
denial-refused = Writing Toolsにサインインできませんでした。{ $reason }
denial-unreachable = Writing Toolsに接続できませんでした。接続を確認してから、Mindmapを開き直すかサインインしてください。
denial-no-sign-in = このWriting Toolsサーバーにはサインイン機能がありません。Writing ToolsのサイドバーからMindmapを開き直してください。作業内容は残っています。
document-title = Writing Toolsからの文書
document-unnamed = 無題の文書
document-changed = 「{ $document }」は、そのプロジェクト「{ $project }」の下書きと異なります。下書きを更新しても、元に戻すで以前のものに戻せます。
document-brought = 「{ $document }」を持ち込みました。開いているプロジェクト「{ $project }」にはすでに作業内容があります。
document-new = 新規プロジェクトを始める
document-update = 下書きを更新
document-use = このプロジェクトの下書きにする
document-later = あとで決める
document-waiting = Writing Toolsからの「{ $document }」が保留中です。
document-choose = 扱いを選ぶ
document-discard = 使わない

coach-badge-practice = 練習コーチ · AIなし
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = 自分のモデル · { $model }
coach-badge-browser = このブラウザーのモデル
coach-badge-unset = 自分のモデル · 未設定
coach-heading = コーチ
coach-practice = 練習コーチ
coach-practice-hint = AIは使いません。定型の質問で聞き取りを行い、あなたの言葉をカードとして提案します。ブラウザーの外には何も送信されません。
coach-writing-tools = Writing Tools
coach-writing-tools-hint = Writing Toolsのアカウントで使うAIコーチです。文章はWriting ToolsとOpenAIに送信されます。
coach-browser = このブラウザーの内蔵モデル
coach-browser-hint = 小型のAIです。文章はこの端末の外に出ません。最初にブラウザーが数GBをダウンロードすることがあります。
coach-custom = 自分のモデル
coach-custom-hint = 外部またはこのコンピューター上の、OpenAI互換サーバーを使えます。
practice-is-answering = 練習コーチはAIを使いません。
connect-ai = AIコーチに接続
connect-use = 使う
connect-local = このコンピューター上のサーバー
connect-local-hint = Ollama、llama.cpp、LM Studioに対応。文章はそのプログラムにだけ送信されます。
connect-search = 探す
local-searching = 検索中…
local-none = モデルが見つかりません。モデルを指定してサーバーを起動し、このページからのリクエストを許可してください（CORS）。
local-blocked = ChromeとEdgeでは、このサイトの権限でローカルネットワークへのアクセスも許可してください。Safariはこの通信をブロックするため、別のブラウザーを使ってください。
connect-key = APIキーを使う
connect-key-hint = 応答ごとに料金がかかることがあります。キーはこのタブを閉じると消去されます。
connect-provider = サービス
connect-submit = 接続
connect-other = ほかのサーバーやモデルを「設定」で指定する
text-goes-to = 会話、マップ、下書きは{ $service }に送信されます。
server-presets = プリセット
server-address = アドレス
server-model = モデル
server-key = APIキー
server-key-hint = 任意。このタブを閉じると消去されます
server-transport = APIの種類
server-context = コンテキスト（トークン）
server-effort = 推論の深さ
server-effort-automatic = 自動
transport-responses_tools = Responses（OpenAI）
transport-chat_json = Chat Completions（ほとんどのサーバー）
flaw-address = アドレスは http:// または https:// で始め、空白、パスワード、クエリを含めないでください。
flaw-model = モデル名を入力してください。
flaw-model-listed = サーバーが見つかりました。{ $model }などのモデルを選んでください。
flaw-context = コンテキストは{ $least }〜{ $most }トークンにしてください。
ollama-context-hint = Ollamaはコンテキストに収まらない文章を通知なく切り捨てます。コンテキスト長を8192以上にしてください。
ollama-context-small = Ollamaがこのモデルに割り当てているのは{ $tokens }トークンだけで、文章の一部が切り捨てられます。Ollamaの設定かOLLAMA_CONTEXT_LENGTHでコンテキスト長を8192以上にして、もう一度試してください。
trial = 接続をテスト
trial-message = こんにちは。自分の小論文について考えたいです。
trial-running = モデルに問い合わせ中です。このコンピューター上のモデルは1分ほどかかることがあります…
trial-browser = モデルに問い合わせています。ダウンロードが必要な場合は時間がかかります。その間、このダイアログは閉じてもかまいません…
trial-passed = 成功しました。モデルから応答がありました。
model-link-followed = このコンピューター上の { $model } がコーチになりました。
trial-empty = サーバーは応答しましたが、モデルは文章を返しませんでした。別のモデルか、もう一方のAPIの種類を試してください。
trial-no-effort = 推論の深さの指定は拒否されたため、送信しません。
trial-context-lowered = コンテキストをサーバーに合わせて{ $tokens }トークンにしました。

notice-signed-out = コーチと話すにはサインインしてください。作業内容とメッセージは残っています。
notice-launch-again = 起動の有効期限が切れたため、研究の記録が止まっています。Writing ToolsからMindmapを開き直してください。作業内容は残っています。
notice-barred = このアカウントではAIを利用できないため、送信できません。採用、却下、編集、エクスポートは引き続き行えます。
change-account = 別のアカウントを使うには、Writing Toolsのページで切り替えてから、「設定」で接続を解除してサインインし直してください。
notice-unset = 「設定」でモデルの設定を完了するか、練習コーチを選んでください。{ $problem }
allowance-resets = { $time }にリセットされます。
allowance-nearing = AI利用枠の80%以上が使われています。{ $resets }
allowance-fallback = AI利用枠が上限に達したため、小型のモデルが応答しています。{ $resets }
allowance-substituted = AI利用枠が上限に達したため、小型のモデル{ $model }が応答しています。{ $resets }
allowance-blocked = AI利用枠が回復するまで、コーチは休止します。{ $resets }
model-substituted = 通常のモデルの代わりに{ $model }が応答しています。
unseen = 容量が足りないため、コーチには{ $list }が見えていません。
unseen-and = { $first }と{ $second }
unseen-messages = 最初のメッセージ{ $count }件
unseen-cards = カード{ $count }枚（選択すると見せられます）
unseen-draft-words = 下書きのうち{ $count }語
unseen-message-words = メッセージの最後の{ $count }語

failure-details = 詳細
failure-unknown = コーチは応答できませんでした。メッセージは保存されています。
failure-offline = オフラインです。メッセージは保存されています。接続が戻ったら再試行してください。
failure-unreachable = Writing Toolsに接続できませんでした。接続を確認して再試行してください。
failure-timed-out = コーチの応答が時間切れになりました。メッセージは保存されています。
failure-signed-out = コーチが応答する前にサインアウトされました。サインインしてから再試行してください。
failure-not-permitted = このアカウントではAIを利用できません。
failure-service = AIサービス側の障害で、アカウントの問題ではありません。後で試すか、Writing Toolsの管理者に連絡してください。
failure-configuration = このMindmapには、サービスが許可していないモデルまたはオプションが設定されています。管理者に連絡してください。
failure-allowance = AI利用枠を使い切りました。{ $resets }
failure-shared-allowance = 全員で共有しているAI利用枠がなくなりました。{ $resets }
failure-busy = AIサービスが混み合っています。少し待って再試行してください。
failure-busy-for = AIサービスが混み合っています。{ $seconds }秒後に再試行してください。
failure-server = AIサービスで障害が発生しました。少し待って再試行してください。
failure-rejected = AIサービスがリクエストを拒否しました。
failure-cut = 返信が途中で切れました。
failure-incomplete = 返信が途中で長さの上限に達しました。
failure-in-branch = 「{ $name }」で返信がありませんでした。{ $reason }
failure-filtered = AIサービスのコンテンツフィルターが返信を止めました。別の言い方を試してください。
failure-unreadable = モデルの返信が、Mindmapで読み取れる形式ではありませんでした。
failure-web-page = { $address } はモデルの応答ではなくウェブページを返しました。アドレス（通常は末尾が /v1）と、このネットワークにログインが必要でないかを確認してください。
failure-own-unreachable = { $address } から応答がありません。サーバーが起動していて、このページからのリクエストを許可しているか（CORS）確認してください。
failure-own-key = APIキーがサーバーに拒否されたか、未入力です。「設定」で入力してください。キーはタブを閉じると消去されます。
failure-own-credit = APIキーのアカウントに残高がありません。
failure-own-not-found = { $address } にモデル「{ $model }」がないか、この種類のAPIに対応していません。「設定」で両方と、アドレスの末尾が /v1 であることを確認してください。
failure-own-too-long = このモデルにはリクエストが長すぎました。「設定」でコンテキストを減らすか、より大きなコンテキストでサーバーを起動してください。
failure-browser-unavailable = このブラウザーは内蔵モデルを実行できませんでした。メモリーやディスク容量の不足、またはダウンロードの失敗が考えられます。「設定」で別のコーチを選んでください。
failure-browser-too-long = ブラウザーのモデルには文章が多すぎます。「設定」で別のコーチを選んでください。

practice-opening = { $variant ->
        [0] 読んだ人に、何を考え、どう動いてほしいですか？大まかな一文で十分です。
        [1] 粗くてもいいので、一文にしてみましょう。このテーマについて、今どう考えていますか？
        [2] そもそも、興味を持ったきっかけは何でしたか？
       *[other] 何について書いていますか？その中で、今気になっていることは何でしょう？
    }
practice-which-matters = たくさん出てきましたね。提案したのはその一部だけです。ひとつだけ残すなら、どれにしますか？
practice-about = { $variant ->
        [0] 「{ $words }」を読んだ人に、どうしてほしいですか？
       *[1] 「{ $words }」とのことですが、そう考えるのはなぜですか？
        [2] 「{ $words }」の実例をひとつ挙げるとしたら、何でしょう？
        [3] 「{ $words }」に反対するのはどんな人で、何と言うでしょう？
        [4] 読み手が「{ $words }」に納得したとします。そこから何が言えますか？
        [5] 「{ $words }」の中でいちばん大事な言葉はどれですか？どんな意味で使っていますか？
    }
practice-beneath = { $variant ->
        [0] 何があれば、「{ $words }」についての考えが変わりそうですか？
       *[1] 「{ $words }」が、あなたにとって大事なのはなぜですか？
        [2] 「{ $words }」と言うとき、何を当然の前提にしていますか？
        [3] 「{ $words }」と考えるようになったのは、いつですか？
        [4] 「{ $words }」が当てはまらなくなるのは、どんなときでしょう？
        [5] 「{ $words }」について、まだ言っていないことは何ですか？
    }
practice-between = { $variant ->
        [0] 「{ $words }」と「{ $other }」では、どちらを読み手に示すのが難しそうですか？
       *[1] どんな経験から、「{ $words }」と「{ $other }」がつながると思いましたか？
        [2] 「{ $other }」のほかに、「{ $words }」に関わるものは何でしょう？
        [3] もし「{ $other }」が成り立たなくなったら、何が変わりますか？
        [4] 「{ $words }」の影響をいちばん受けるのは誰で、どんな影響でしょう？
        [5] 読み手が「{ $words }」と「{ $other }」をつなぐには、間にどんな説明が必要でしょう？
    }
practice-apart = 「{ $words }」は「{ $other }」とどう関わりますか？「なぜなら」や「しかし」などでつないで一文にしてもらえれば、リンクを提案できます。
practice-missing-from = 「{ $words }」の下にあるもののうち、いちばん重要なのはどれですか？足りないものは何でしょう？
practice-no-ai = AIを使っていないため、質問に答えたり、代わりに読み書きしたり、依頼に応じたりはできません。
practice-mirrored = ここまでの要点は、これらのようです。
practice-nothing-to-mirror = 読み返せる要点はまだ見つかりません。
practice-list-the-parts = 「{ $words }」の下に分けられるものが見つかりません。もう一度再編成を始めて、新しいカードを読点で区切って並べてください。
practice-left-notes = AIを使っていないため、下書きを本当に読むことはできません。冒頭近くのいくつかの文に定型の質問を添えました。
practice-out-of-questions = 新しい質問はもうありません。新しい考えを話すか、マップをもとに書き始めてください。
practice-note =
    { $variant ->
       *[0] 読み手がこれを信じるには、何が必要ですか？
        [1] ここに反対するのは誰で、なぜですか？
        [2] これは一番言いたいことにどう役立ちますか？
    }
practice-introduction = いくつか質問して、答えをアウトラインとして提案します。飛ばしたいときは「スキップ」と答えてください。
practice-research-question =
    { $way ->
        [research] この論文で答えたい問いは何ですか？
       *[simple] 何を明らかにしたいですか？「なぜ」や「どのように」で始めてみてください。
    }
practice-finding = 今わかっている範囲で、「{ $words }」への一番よい答えを一文で言うと何ですか？
practice-claim =
    { $way ->
        [argument] 読み手に何を納得してほしいですか？大まかな一文で十分です。
        [research] この論文で何を示せそうですか？大まかな一文で十分です。
        [personal] このエッセイで伝えたい、あなたの気づきは何ですか？大まかな一文で十分です。
       *[simple] 友達にこのテーマをどう思うか聞かれたら、一文でどう答えますか？
    }
practice-reason =
    { $way ->
        [argument] 「{ $words }」の一番強い理由は何ですか？
        [research] 「{ $words }」を支える主な論点は何ですか？
        [personal] 「{ $words }」と気づいたきっかけは何ですか？
       *[simple] 友達が「{ $words }」と聞いて理由を尋ねたら、まず何と言いますか？
    }
practice-second-reason = 「{ $words }」のもう一つの理由は何ですか？
practice-third-reason = 「{ $words }」に三つ目の理由はありますか？なければ「いいえ」と答えてください。
practice-evidence =
    { $way ->
        [argument] 「{ $words }」を読み手に示せる事実や例は何ですか？
        [research] 「{ $words }」を示す資料や調査結果はどれですか？
        [personal] 「{ $words }」がよく表れている場面を一つ挙げると？
       *[simple] 「{ $words }」を裏づけることで、見聞きしたり読んだりしたことは何ですか？
    }
practice-objection =
    { $way ->
        [argument] 「{ $words }」への一番強い反論は何ですか？
        [research] 「{ $words }」に反する別の説明や調査結果はありますか？
        [personal] 「{ $words }」について、まだ迷っていることは何ですか？
       *[simple] 「{ $words }」を認めない人を一人思い浮かべてください。その人は何と言いますか？
    }
practice-rebuttal = 「{ $words }」にはどう答えますか？
practice-review = アウトラインのための質問は以上です。残したいものを採用して、マップを上から読んでみてください。読み手にとってまだ足りないものは何ですか？
start-heading = 何を書きますか？
start-argument = 意見文
start-research = 研究論文
start-personal = 個人的なエッセイ
start-talk = まず話すだけ

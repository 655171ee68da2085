# Machine-translated from English.

connect-title = Mindmap
connect-pitch = 和教练边说边想，最后得到一张由你的原话构成的导图。
connect-launcher = 用 Writing Tools 账户登录，或从 Writing Tools 侧边栏打开 Mindmap，把文档一并带来。
connect-privacy = 你的内容保存在此浏览器中。发送消息时，你的对话、导图和草稿会经 Writing Tools 发送给 AI。
connect-waiting = 正在连接 Writing Tools…
sign-in = 登录
sign-in-no-storage = 登录需要保存网站数据，但此浏览器已禁止保存或空间不足。
disconnect = 断开连接
account-connected = 已连接到 Writing Tools。
account-none = 未登录。
denial-foreign = 此链接指向的不是这个 Mindmap 所用的服务器，已被忽略。请从 Writing Tools 重新打开 Mindmap，或登录。
denial-grant = 此启动链接已过期或已被使用。请从 Writing Tools 重新打开 Mindmap，或登录。
denial-stray = 登录超时，或并非从此标签页发起。请重新登录。
denial-refused = Writing Tools 未能让你登录。{ $reason }
denial-unreachable = 无法连接 Writing Tools。请检查网络，然后重新启动 Mindmap 或登录。
denial-no-sign-in = 此 Writing Tools 服务器不提供登录。请从 Writing Tools 侧边栏重新打开 Mindmap。你的内容已保留。
document-title = 来自 Writing Tools 的文档
document-unnamed = 未命名文档
document-changed = “{ $document }”与其项目“{ $project }”中的草稿不同。更新草稿后，可用撤销恢复旧草稿。
document-brought = 你带来了“{ $document }”。当前项目“{ $project }”中已有内容。
document-new = 新建项目
document-update = 更新草稿
document-use = 用作此项目的草稿
document-later = 稍后决定
document-waiting = 来自 Writing Tools 的“{ $document }”尚待处理。
document-choose = 选择如何处理
document-discard = 不使用

coach-badge-practice = 练习教练 · 无 AI
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = 你的模型 · { $model }
coach-badge-browser = 此浏览器的模型
coach-badge-unset = 你的模型 · 未配置
coach-heading = 教练
coach-practice = 练习教练
coach-practice-hint = 不使用 AI。它用预设的问题采访你，并把你的原话提议为卡片。任何内容都不会离开此浏览器。
coach-writing-tools = Writing Tools
coach-writing-tools-hint = 通过你的 Writing Tools 账户使用 AI 教练。你的文字会发送给 Writing Tools 和 OpenAI。
coach-browser = 此浏览器的内置模型
coach-browser-hint = 一个小型 AI。你的文字只留在本设备上。浏览器可能需要先下载数 GB 的数据。
coach-custom = 你自己的模型
coach-custom-hint = 任何兼容 OpenAI 的服务器，云端或本机均可。
practice-is-answering = 练习教练不使用 AI。
connect-ai = 连接 AI 教练
connect-use = 使用
connect-local = 本机上的服务器
connect-local-hint = Ollama、llama.cpp 或 LM Studio。你的文字只发送给该程序。
connect-search = 查找
local-searching = 正在查找…
local-none = 未找到模型。请带模型启动服务器，并允许它接受来自此页面的请求（CORS）。
local-blocked = 在 Chrome 和 Edge 中，还需在本网站的权限里允许访问本地网络。Safari 会拦截此类请求，请改用其他浏览器。
connect-key = 使用 API 密钥
connect-key-hint = 每次回复都可能收费。关闭此标签页后密钥即被清除。
connect-provider = 服务
connect-submit = 连接
connect-other = 在“设置”中配置其他服务器或模型
text-goes-to = 你的对话、导图和草稿会发送给 { $service }。
server-presets = 预设
server-address = 地址
server-model = 模型
server-key = API 密钥
server-key-hint = 选填。关闭此标签页后即清除
server-transport = API 类型
server-context = 上下文（token）
server-effort = 推理强度
server-effort-automatic = 自动
transport-responses_tools = Responses（OpenAI）
transport-chat_json = Chat Completions（大多数服务器）
flaw-address = 地址须以 http:// 或 https:// 开头，且不能含空格、密码或查询参数。
flaw-model = 请输入模型名称。
flaw-model-listed = 已找到服务器。请选择它的一个模型，例如 { $model }。
flaw-context = 上下文须在 { $least } 到 { $most } 个 token 之间。
ollama-context-hint = Ollama 会悄悄丢弃超出上下文的文字。请把它的上下文长度设为 8192 或更大。
ollama-context-small = Ollama 只给此模型 { $tokens } 个 token，会丢弃你的部分文字。请在其设置中或用 OLLAMA_CONTEXT_LENGTH 把上下文长度设为 8192 或更大，然后重试。
trial = 测试连接
trial-message = 你好。我想梳理一下我的文章。
trial-running = 正在询问模型。本机上的模型可能需要一分钟…
trial-browser = 正在询问模型。如果浏览器需要先下载它，可能要很多分钟，期间你可以关闭此对话框…
trial-passed = 连接成功：模型已回复。
model-link-followed = 这台电脑上的 { $model } 现在是你的教练。
trial-empty = 服务器有响应，但模型没有返回文字。请换一个模型或另一种 API 类型。
trial-no-effort = 它不接受推理强度，因此不再发送该项。
trial-context-lowered = 上下文已改为 { $tokens } 个 token，与服务器一致。

notice-signed-out = 登录后即可与教练交谈。你的内容和消息都已保留。
notice-launch-again = 本次启动已过期，研究记录已停止。请从 Writing Tools 重新打开 Mindmap。你的内容已保留。
notice-barred = 此账户无权使用 AI，因此无法发送。你仍可接受、拒绝、编辑和导出。
change-account = 要使用其他账户，请先在 Writing Tools 的页面上切换，再到“设置”中断开连接并重新登录。
notice-unset = 请在“设置”中完成模型配置，或在那里选择练习教练。{ $problem }
allowance-resets = 额度将于{ $time } 重置。
allowance-nearing = AI 额度已用去 80% 或更多。{ $resets }
allowance-fallback = AI 额度已用完，现由较小的模型回答。{ $resets }
allowance-substituted = AI 额度已用完，现由较小的模型 { $model } 回答。{ $resets }
allowance-blocked = AI 额度恢复前，教练暂停服务。{ $resets }
model-substituted = 现由 { $model } 代替常用模型回答。
unseen = 因容量有限，教练看不到：{ $list }。
unseen-and = { $first }；{ $second }
unseen-messages = 你的前 { $count } 条消息
unseen-cards = { $count } 张卡片（选中即可让教练看到）
unseen-draft-words = 草稿中的 { $count } 个字词
unseen-message-words = 你消息末尾的 { $count } 个字词

failure-details = 详情
failure-unknown = 教练未能回答。你的消息已保存。
failure-offline = 你已离线。消息已保存，请联网后重试。
failure-unreachable = 无法连接 Writing Tools。请检查网络后重试。
failure-timed-out = 教练回答超时。你的消息已保存。
failure-signed-out = 教练回答前你已退出登录。请登录后重试。
failure-not-permitted = 此账户无权使用 AI。
failure-service = AI 服务自身出现故障，与你的账户无关。请稍后再试，或告知 Writing Tools 的管理员。
failure-configuration = 这个 Mindmap 配置了服务不允许的模型或选项。请告知管理员。
failure-allowance = 你的 AI 额度已用完。{ $resets }
failure-shared-allowance = 所有作者共用的 AI 额度已用完。{ $resets }
failure-busy = AI 服务繁忙。请稍候重试。
failure-busy-for = AI 服务繁忙，要求暂停。请在 { $seconds } 秒后重试。
failure-server = AI 服务出现故障。请稍后重试。
failure-rejected = AI 服务未受理该请求。
failure-cut = 回复中途断开了。
failure-incomplete = 回复未完成就达到了长度上限。
failure-in-branch = “{ $name }”中没有收到回复。{ $reason }
failure-filtered = AI 服务的内容过滤器中止了回复。请换种说法试试。
failure-unreadable = 模型的回复格式不对，Mindmap 无法读取。
failure-web-page = { $address } 返回的是网页，而不是模型的回复。请检查地址（通常以 /v1 结尾），以及此网络是否要求登录。
failure-own-unreachable = { $address } 没有响应。请确认服务器正在运行，且允许来自此页面的请求（CORS）。
failure-own-key = 服务器不接受该 API 密钥，或需要密钥。请在“设置”中输入；密钥只保留到标签页关闭为止。
failure-own-credit = 你的 API 密钥所属的账户没有余额。
failure-own-not-found = { $address } 没有模型“{ $model }”，或不支持这种 API。请在“设置”中检查这两项，以及地址是否以 /v1 结尾。
failure-own-too-long = 请求对此模型来说太长。请在“设置”中调低上下文，或以更大的上下文启动服务器。
failure-browser-unavailable = 此浏览器无法运行其模型。可能是内存或磁盘空间不足，或下载失败。请在“设置”中选择其他教练。
failure-browser-too-long = 文字太多，浏览器的模型处理不了。请在“设置”中选择其他教练。

practice-opening =
    { $variant ->
        [0] 你希望读者读完后想些什么、做些什么？大致说一句就行。
        [1] 试着说一句完整的话，粗糙些也没关系。对这个主题，你已经有什么看法？
        [2] 最初是什么让你对此产生了兴趣？
       *[other] 你在写什么？其中有什么是你一直在琢磨的？
    }
practice-which-matters = 这里内容不少，我只提议了其中一部分。如果只能留下一点，你会留哪一点？
practice-about =
    { $variant ->
        [0] 读到“{ $words }”，你希望读者怎么做？
       *[1] 你说“{ $words }”。为什么这么说呢？
        [2] 关于“{ $words }”，能举一个真实的例子吗？
        [3] 谁会不同意“{ $words }”？他们会怎么说？
        [4] 假如读者认同“{ $words }”，接下来能得出什么？
        [5] “{ $words }”里哪个词最重要？你用它指什么？
    }
practice-beneath =
    { $variant ->
        [0] 什么会让你改变对“{ $words }”的看法？
       *[1] “{ $words }”为什么对你很重要？
        [2] 说“{ $words }”时，你把什么当成了理所当然？
        [3] 你是从什么时候开始觉得“{ $words }”的？
        [4] 在什么情况下，“{ $words }”就不成立了？
        [5] 关于“{ $words }”，你还有什么没说？
    }
practice-between =
    { $variant ->
        [0] “{ $words }”和“{ $other }”，哪个更难向读者说明？
       *[1] 你见过什么事，能把“{ $words }”和“{ $other }”联系起来？
        [2] 除了“{ $other }”，还有什么会影响“{ $words }”？
        [3] 如果“{ $other }”不再成立，会有什么不同？
        [4] 谁受“{ $words }”的影响最大？是怎样的影响？
        [5] 从“{ $words }”到“{ $other }”，读者中间还需要哪一步？
    }
practice-apart = “{ $words }”和“{ $other }”有什么关系？用“因为”或“但是”这样的词把两者连成一句话，我就能提议连线了。
practice-missing-from = 在“{ $words }”之下，哪一点分量最重？还缺什么？
practice-no-ai = 我没有 AI，所以不能回答问题、替你读写，也不能执行请求。
practice-mirrored = 这些看起来是你目前的要点。
practice-nothing-to-mirror = 我还没找到可以复述的要点。
practice-list-the-parts = 在“{ $words }”下没找到可拆分的内容。请重新开始重组，并用逗号分隔列出新卡片。
practice-left-notes = 我没有 AI，无法真正读懂你的草稿。我在开头附近的几个句子旁留下了预设的问题。
practice-out-of-questions = 我没有新问题了。说一个新想法，或者根据导图开始写吧。
practice-note =
    { $variant ->
       *[0] 读者要看到什么才会相信这一点？
        [1] 谁会不同意这里，为什么？
        [2] 这如何支持你的主要观点？
    }
practice-introduction = 我会问几个问题，并把你的回答提议为提纲。想略过某个问题就说“跳过”。
practice-research-question =
    { $way ->
        [research] 你的论文要回答什么问题？
       *[simple] 你想弄清楚什么？试着用“为什么”或“怎样”来提问。
    }
practice-finding = 就目前所知，你对“{ $words }”最好的回答是什么？请用一句话。
practice-claim =
    { $way ->
        [argument] 你想让读者相信什么？一句粗略的话就够了。
        [research] 你预计论文会说明什么？一句粗略的话就够了。
        [personal] 你领悟到了什么，想在这篇文章里表达？一句粗略的话就够了。
       *[simple] 如果朋友问你对这个题目怎么看，你会用一句完整的话怎么说？
    }
practice-reason =
    { $way ->
        [argument] 你认为“{ $words }”，最有力的理由是什么？
        [research] 支持“{ $words }”的主要论点是什么？
        [personal] 是什么让你认识到“{ $words }”？
       *[simple] 朋友听到“{ $words }”后问为什么，你会先说什么？
    }
practice-second-reason = “{ $words }”还有什么理由？
practice-third-reason = “{ $words }”有第三个理由吗？没有就说“没有”。
practice-evidence =
    { $way ->
        [argument] 什么事实或例子能向读者说明“{ $words }”？
        [research] 哪份资料或哪项发现能说明“{ $words }”？
        [personal] 哪一个具体时刻能体现“{ $words }”？
       *[simple] 你见过、听过或读过什么可以支持“{ $words }”？
    }
practice-objection =
    { $way ->
        [argument] 反对“{ $words }”的最有力说法是什么？
        [research] 有什么别的解释或发现与“{ $words }”相反？
        [personal] 对于“{ $words }”，你还有什么疑虑？
       *[simple] 想一个不会接受“{ $words }”的人。这个人会怎么说？
    }
practice-rebuttal = 你会如何回应“{ $words }”？
practice-review = 列提纲要问的就是这些。接受你想保留的内容，再从头读一遍导图：读者还会觉得缺什么？
start-heading = 你在写什么？
start-argument = 议论文
start-research = 研究论文
start-personal = 个人随笔
start-talk = 随便聊聊

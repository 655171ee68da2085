# Machine-translated from English.

connect-title = Mindmap
connect-pitch = فكّر بصوت عالٍ مع مدرّب، واخرج بخريطة من كلماتك أنت.
connect-launcher = سجّل الدخول بحسابك في Writing Tools، أو افتح Mindmap من الشريط الجانبي في Writing Tools لتجلب مستندك معك.
connect-privacy = يُحفظ عملك في هذا المتصفح. وعند إرسال رسالة، تُرسل محادثتك وخريطتك ومسودتك إلى الذكاء الاصطناعي عبر Writing Tools.
connect-waiting = جارٍ الاتصال بـ Writing Tools…
sign-in = تسجيل الدخول
sign-in-no-storage = يتطلب تسجيل الدخول بيانات الموقع، وهذا المتصفح يحظرها أو لا يتسع لها.
disconnect = قطع الاتصال
account-connected = متصل بـ Writing Tools.
account-none = لم تسجّل الدخول.
denial-foreign = يشير هذا الرابط إلى خادم لا تستخدمه هذه النسخة من Mindmap، فتم تجاهله. افتح Mindmap مجددًا من Writing Tools، أو سجّل الدخول.
denial-grant = انتهت صلاحية رابط التشغيل هذا أو سبق استخدامه. افتح Mindmap مجددًا من Writing Tools، أو سجّل الدخول.
denial-stray = استغرق تسجيل الدخول وقتًا طويلًا أو لم يبدأ في علامة التبويب هذه. يُرجى تسجيل الدخول مجددًا.
denial-refused = لم يسجّل Writing Tools دخولك. { $reason }
denial-unreachable = تعذّر الوصول إلى Writing Tools. تحقّق من اتصالك، ثم شغّل Mindmap مجددًا أو سجّل الدخول.
denial-no-sign-in = لا يوفّر خادم Writing Tools هذا تسجيل الدخول. افتح Mindmap من جديد من الشريط الجانبي في Writing Tools. عملك محفوظ.
document-title = مستندك من Writing Tools
document-unnamed = مستند بلا عنوان
document-changed = يختلف «{ $document }» عن المسودة في مشروعه «{ $project }». إذا حدّثت المسودة، يعيد التراجع القديمة.
document-brought = جلبت «{ $document }». في المشروع المفتوح «{ $project }» عمل بالفعل.
document-new = بدء مشروع جديد
document-update = تحديث المسودة
document-use = جعله مسودة هذا المشروع
document-later = القرار لاحقًا
document-waiting = «{ $document }» من Writing Tools بانتظارك.
document-choose = اختيار ما تفعله
document-discard = تركه

coach-badge-practice = مدرّب تجريبي · بلا ذكاء اصطناعي
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = نموذجك · { $model }
coach-badge-browser = نموذج هذا المتصفح
coach-badge-unset = نموذجك · غير مُعدّ
coach-heading = المدرّب
coach-practice = المدرّب التجريبي
coach-practice-hint = بلا ذكاء اصطناعي. يحاورك بأسئلة جاهزة ويقترح كلماتك أنت بطاقاتٍ. لا يخرج شيء من هذا المتصفح.
coach-writing-tools = Writing Tools
coach-writing-tools-hint = مدرّب بالذكاء الاصطناعي، عبر حسابك في Writing Tools. يُرسل نصك إلى Writing Tools وOpenAI.
coach-browser = النموذج المدمج في هذا المتصفح
coach-browser-hint = ذكاء اصطناعي صغير. يبقى نصك على هذا الجهاز. قد ينزّل المتصفح أولًا عدة غيغابايتات.
coach-custom = نموذجك الخاص
coach-custom-hint = أي خادم متوافق مع OpenAI، مستضاف أو على هذا الحاسوب.
practice-is-answering = المدرّب التجريبي بلا ذكاء اصطناعي.
connect-ai = توصيل مدرّب بالذكاء الاصطناعي
connect-use = استخدامه
connect-local = خادم على هذا الحاسوب
connect-local-hint = Ollama أو llama.cpp أو LM Studio. يُرسل نصك إلى ذلك البرنامج فقط.
connect-search = البحث عنه
local-searching = جارٍ البحث…
local-none = لم يُعثر على نموذج. شغّل الخادم مع نموذج، واسمح له بقبول الطلبات من هذه الصفحة (CORS).
local-blocked = في Chrome وEdge، اسمح أيضًا بالوصول إلى الشبكة المحلية في أذونات هذا الموقع. يحظر Safari هذه الطلبات، فاستخدم متصفحًا آخر.
connect-key = بمفتاح API
connect-key-hint = قد تُفرض رسوم على كل رد. يُنسى المفتاح عند إغلاق علامة التبويب هذه.
connect-provider = الخدمة
connect-submit = توصيل
connect-other = إعداد خادم أو نموذج آخر في الإعدادات
text-goes-to = تُرسل محادثتك وخريطتك ومسودتك إلى { $service }.
server-presets = إعدادات جاهزة
server-address = العنوان
server-model = النموذج
server-key = مفتاح API
server-key-hint = اختياري. يُنسى عند إغلاق علامة التبويب
server-transport = نوع الواجهة (API)
server-context = السياق (بالرموز)
server-effort = جهد الاستدلال
server-effort-automatic = تلقائي
transport-responses_tools = Responses (OpenAI)
transport-chat_json = Chat Completions (معظم الخوادم)
flaw-address = يجب أن يبدأ العنوان بـ http:// أو https:// وأن يخلو من المسافات وكلمة المرور والاستعلام.
flaw-model = اكتب اسم نموذج.
flaw-model-listed = الخادم متاح. اختر الآن أحد نماذجه، مثل { $model }.
flaw-context = يجب أن يكون عدد رموز السياق بين { $least } و{ $most }.
ollama-context-hint = يُسقط Ollama النص الذي لا يتسع له سياقه دون تنبيه. اضبط طول سياقه على 8192 أو أكثر.
ollama-context-small = يمنح Ollama هذا النموذج { $tokens } من الرموز فقط، وسيُسقط جزءًا من نصك. اضبط طول السياق على 8192 أو أكثر، من إعداداته أو عبر OLLAMA_CONTEXT_LENGTH، ثم أعد المحاولة.
trial = اختبار الاتصال
trial-message = مرحبًا. أود أن أفكّر في مقالي.
trial-running = جارٍ سؤال النموذج. قد يستغرق دقيقة إن كان على هذا الحاسوب…
trial-browser = جارٍ سؤال النموذج. إن احتاج المتصفح إلى تنزيله أولًا فقد يستغرق ذلك دقائق كثيرة، ويمكنك إغلاق هذه النافذة في الأثناء…
trial-passed = نجح الاتصال: أجاب النموذج.
model-link-followed = أصبح { $model } على هذا الحاسوب مدرّبك الآن.
trial-empty = ردّ الخادم، لكن النموذج لم يُرجع أي نص. جرّب نموذجًا آخر أو نوع الواجهة الآخر.
trial-no-effort = رفض النموذج جهد الاستدلال، لذا لا يُرسل.
trial-context-lowered = أصبح السياق { $tokens } من الرموز، كما في الخادم.

notice-signed-out = سجّل الدخول لتتحدث إلى المدرّب. عملك ورسالتك محفوظان.
notice-launch-again = انتهى التشغيل، فتوقف تسجيل الدراسة. افتح Mindmap من Writing Tools مرة أخرى. عملك محفوظ.
notice-barred = لا يُسمح لهذا الحساب باستخدام الذكاء الاصطناعي، لذا فالإرسال معطّل. ما زال بإمكانك القبول والرفض والتعديل والتصدير.
change-account = لاستخدام حساب آخر، غيّره في صفحة Writing Tools، ثم اقطع الاتصال في الإعدادات وسجّل الدخول من جديد.
notice-unset = أكمل إعداد نموذجك في الإعدادات، أو اختر المدرّب التجريبي هناك. { $problem }
allowance-resets = موعد تجدّدها: { $time }.
allowance-nearing = استُهلك 80% أو أكثر من حصة الذكاء الاصطناعي. { $resets }
allowance-fallback = نفدت حصة الذكاء الاصطناعي، لذا يجيب نموذج أصغر. { $resets }
allowance-substituted = نفدت حصة الذكاء الاصطناعي، لذا يجيب نموذج أصغر هو { $model }. { $resets }
allowance-blocked = المدرّب متوقف حتى تتجدّد حصة الذكاء الاصطناعي. { $resets }
model-substituted = يجيب { $model } بدلًا من النموذج المعتاد.
unseen = لضيق المساحة، لا يرى المدرّب { $list }.
unseen-and = { $first } ولا { $second }
unseen-messages = { $count ->
        [one] رسالتك الأولى
        [two] أول رسالتين لك
        [few] أول { $count } رسائل لك
       *[other] أول { $count } رسالة لك
    }
unseen-cards = { $count ->
        [one] إحدى البطاقات (حدّدها ليراها)
        [two] بطاقتين (حدّدهما ليراهما)
        [few] { $count } بطاقات (حدّد بعضها ليراه)
       *[other] { $count } بطاقة (حدّد بعضها ليراه)
    }
unseen-draft-words = { $count ->
        [one] إحدى كلمات مسودتك
        [two] كلمتين من مسودتك
        [few] { $count } كلمات من مسودتك
       *[other] { $count } كلمة من مسودتك
    }
unseen-message-words = { $count ->
        [one] آخر كلمة من رسالتك
        [two] آخر كلمتين من رسالتك
        [few] آخر { $count } كلمات من رسالتك
       *[other] آخر { $count } كلمة من رسالتك
    }

failure-details = التفاصيل
failure-unknown = لم يتمكن المدرّب من الإجابة. رسالتك محفوظة.
failure-offline = أنت غير متصل. رسالتك محفوظة؛ أعد المحاولة حين يعود الاتصال.
failure-unreachable = تعذّر الوصول إلى Writing Tools. تحقّق من اتصالك وأعد المحاولة.
failure-timed-out = تأخر المدرّب كثيرًا في الإجابة. رسالتك محفوظة.
failure-signed-out = سُجّل خروجك قبل أن يجيب المدرّب. سجّل الدخول ثم أعد المحاولة.
failure-not-permitted = لا يُسمح لهذا الحساب باستخدام الذكاء الاصطناعي.
failure-service = الخلل في خدمة الذكاء الاصطناعي لا في حسابك. حاول لاحقًا، أو أبلغ المسؤول عن Writing Tools.
failure-configuration = أُعدّت هذه النسخة من Mindmap بنموذج أو خيار لا تسمح به الخدمة. أبلغ المسؤول عنها.
failure-allowance = نفدت حصتك من الذكاء الاصطناعي. { $resets }
failure-shared-allowance = نفدت حصة الذكاء الاصطناعي المشتركة بين جميع الكتّاب. { $resets }
failure-busy = خدمة الذكاء الاصطناعي مشغولة. انتظر قليلًا وأعد المحاولة.
failure-busy-for = خدمة الذكاء الاصطناعي مشغولة وتطلب التمهّل. أعد المحاولة بعد { $seconds } ث.
failure-server = حدث خلل في خدمة الذكاء الاصطناعي. أعد المحاولة بعد قليل.
failure-rejected = امتنعت خدمة الذكاء الاصطناعي عن تنفيذ الطلب.
failure-cut = انقطع الرد قبل اكتماله.
failure-incomplete = نفدت مساحة الرد قبل اكتماله.
failure-in-branch = لا رد في «{ $name }». { $reason }
failure-filtered = أوقف مرشّح المحتوى في خدمة الذكاء الاصطناعي الرد. جرّب صياغة أخرى.
failure-unreadable = لم يأتِ رد النموذج بصيغة يستطيع Mindmap قراءتها.
failure-web-page = أعاد { $address } صفحة ويب بدل رد النموذج. تحقّق من العنوان، وهو ينتهي عادةً بـ /v1، ومما إذا كانت هذه الشبكة تطلب تسجيل الدخول.
failure-own-unreachable = لا استجابة من { $address }. تحقّق من أن الخادم يعمل وأنه يسمح بالطلبات من هذه الصفحة (CORS).
failure-own-key = لم يقبل الخادم مفتاح API، أو أنه يتطلب مفتاحًا. أدخله في الإعدادات؛ يبقى المفتاح حتى إغلاق علامة تبويبه فقط.
failure-own-credit = لا رصيد في الحساب المرتبط بمفتاح API.
failure-own-not-found = لا يوجد النموذج «{ $model }» في { $address }، أو أن نوع الواجهة هذا غير متاح. تحقّق منهما في الإعدادات، ومن أن العنوان ينتهي بـ /v1.
failure-own-too-long = الطلب أطول مما يحتمله هذا النموذج. قلّل السياق في الإعدادات، أو شغّل الخادم بسياق أكبر.
failure-browser-unavailable = تعذّر على هذا المتصفح تشغيل نموذجه. قد تنقص الذاكرة أو مساحة القرص، أو ربما فشل التنزيل. اختر مدرّبًا آخر في الإعدادات.
failure-browser-too-long = هذا النص أكبر مما يحتمله نموذج المتصفح. اختر مدرّبًا آخر في الإعدادات.

practice-opening = { $variant ->
        [0] بمَ تريد أن يفكّر القارئ، أو ماذا تريده أن يفعل، بعد القراءة؟ تكفي جملة أولية.
        [1] جرّب جملة كاملة، ولو غير مصقولة. ما الذي تعتقده الآن بشأن موضوعك؟
        [2] ما الذي أثار اهتمامك بهذا في البداية؟
       *[other] عمّ تكتب، وما الذي يشغل بالك فيه؟
    }
practice-which-matters = هنا أفكار كثيرة، ولم أقترح إلا بعضها. لو كان لك أن تحتفظ بفكرة واحدة، فأيها تختار؟
practice-about = { $variant ->
        [0] ماذا تريد أن يفعل القارئ بفكرة «{ $words }»؟
       *[1] قلتَ «{ $words }». ما الذي يدفعك إلى قول ذلك؟
        [2] هل لديك مثال واقعي على «{ $words }»؟
        [3] من قد يعترض على «{ $words }»، وماذا سيقول؟
        [4] لنفترض أن قارئك سلّم بقولك «{ $words }». ماذا يترتب على ذلك؟
        [5] أي كلمة في «{ $words }» هي الأهم، وماذا تعني بها؟
    }
practice-beneath = { $variant ->
        [0] ما الذي قد يغيّر رأيك في «{ $words }»؟
       *[1] لماذا تهمّك فكرة «{ $words }»؟
        [2] ما الذي تعدّه من المسلّمات حين تقول «{ $words }»؟
        [3] متى خطرت لك فكرة «{ $words }» أول مرة؟
        [4] متى لا يعود قولك «{ $words }» صحيحًا؟
        [5] ما الذي لم تقله بعد عن «{ $words }»؟
    }
practice-between = { $variant ->
        [0] أيهما أصعب إثباتًا للقارئ: «{ $words }» أم «{ $other }»؟
       *[1] ماذا رأيت مما يربط بين «{ $words }» و«{ $other }»؟
        [2] إلى جانب «{ $other }»، ما الذي يؤثر أيضًا في «{ $words }»؟
        [3] لو لم يعد قولك «{ $other }» صحيحًا، فما الذي سيتغيّر؟
        [4] من الأكثر تأثرًا بمسألة «{ $words }»، وكيف؟
        [5] ما الخطوة التي يحتاجها القارئ بين «{ $words }» و«{ $other }»؟
    }
practice-apart = ما صلة «{ $words }» بـ«{ $other }»؟ اجمعهما في جملة واحدة بكلمة مثل «لأن» أو «لكن»، وعندها يمكنني اقتراح الرابط.
practice-missing-from = مما يندرج تحت «{ $words }»، أيها الأهم، وما الذي ينقص؟
practice-no-ai = ليس لديّ ذكاء اصطناعي، فلا أستطيع الإجابة عن الأسئلة ولا القراءة أو الكتابة عنك ولا تنفيذ الطلبات.
practice-mirrored = يبدو أن هذه أهم أفكارك حتى الآن.
practice-nothing-to-mirror = لم أجد بعد فكرة أعيدها عليك.
practice-list-the-parts = لم أجد ما يُقسَّم تحت «{ $words }». ابدأ إعادة التجميع من جديد، واكتب البطاقات الجديدة مفصولة بفواصل.
practice-left-notes = ليس لديّ ذكاء اصطناعي، فلا أستطيع قراءة مسودتك حقًا. وضعت أسئلة جاهزة بجانب بعض الجمل في أولها.
practice-out-of-questions = ليس لديّ سؤال جديد. اذكر فكرة جديدة، أو ابدأ الكتابة انطلاقًا من خريطتك.
practice-note =
    { $variant ->
       *[0] ما الذي يحتاج القارئ إلى رؤيته ليصدّق هذا؟
        [1] من سيعترض هنا، ولماذا؟
        [2] كيف يخدم هذا فكرتك الرئيسية؟
    }
practice-introduction = سأطرح بضعة أسئلة وأقترح إجاباتك مخططًا. قل «التالي» لتخطّي سؤال.
practice-research-question =
    { $way ->
        [research] ما السؤال الذي يسعى بحثك إلى الإجابة عنه؟
       *[simple] ما الذي تريد معرفته؟ جرّب أن تبدأ بـ«لماذا» أو «كيف».
    }
practice-finding = بحسب ما تعرفه حتى الآن، ما أفضل إجابة لديك عن «{ $words }» في جملة واحدة؟
practice-claim =
    { $way ->
        [argument] بماذا تريد أن تقنع قارئك؟ تكفي جملة أولية واحدة.
        [research] ماذا تتوقع أن يبيّن بحثك؟ تكفي جملة أولية واحدة.
        [personal] ما الذي أدركته وتريد أن يُظهره هذا المقال؟ تكفي جملة أولية واحدة.
       *[simple] لو سألك صديق عن رأيك في موضوعك، فماذا تقول في جملة كاملة؟
    }
practice-reason =
    { $way ->
        [argument] ما أقوى سبب لديك لقولك «{ $words }»؟
        [research] ما الحجة الرئيسية التي تدعم «{ $words }»؟
        [personal] ما الذي جعلك تدرك «{ $words }»؟
       *[simple] يسمع صديق «{ $words }» فيسأل: لماذا؟ ماذا تقول أولًا؟
    }
practice-second-reason = ما السبب الآخر لقولك «{ $words }»؟
practice-third-reason = هل من سبب ثالث لقولك «{ $words }»؟ إن لم يوجد فقل «لا».
practice-evidence =
    { $way ->
        [argument] ما الحقيقة أو المثال الذي يبيّن للقارئ «{ $words }»؟
        [research] أي مصدر أو نتيجة تبيّن «{ $words }»؟
        [personal] ما الموقف الذي يُظهر «{ $words }»؟
       *[simple] ماذا رأيت أو سمعت أو قرأت مما يؤيد «{ $words }»؟
    }
practice-objection =
    { $way ->
        [argument] ما أقوى ما يمكن أن يُقال ضد «{ $words }»؟
        [research] ما التفسير الآخر أو النتيجة التي تعارض «{ $words }»؟
        [personal] ما الشك الذي ما زال يراودك بشأن «{ $words }»؟
       *[simple] فكّر في شخص لن يقبل «{ $words }». ماذا سيقول؟
    }
practice-rebuttal = كيف تردّ على «{ $words }»؟
practice-review = هذا كل ما أسأل عنه لإعداد مخطط. اقبل ما تريد الاحتفاظ به، واقرأ الخريطة من أعلاها: ما الذي سيظل ناقصًا عند القارئ؟
start-heading = ماذا تكتب؟
start-argument = مقال حجاجي
start-research = ورقة بحثية
start-personal = مقال شخصي
start-talk = مجرد حديث

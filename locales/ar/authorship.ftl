# Machine-translated from English.

share = { $count ->
        [one] { $own } من بطاقة واحدة بكلماتك
        [two] { $own } من بطاقتين بكلماتك
        [few] { $own } من { $count } بطاقات بكلماتك
       *[other] { $own } من { $count } بطاقة بكلماتك
    }
authorship = التأليف والنشاط
authorship-report-hint = تقرير قابل للطباعة لمعلّم أو محرر. يعرض مسودتك كاملة موسومة بمصدر كلماتها، وكل بطاقة بجانب جملتها الأصلية.
authorship-name = اسمك (اختياري)
authorship-language = لغة التقرير
authorship-with-conversation = إدراج المحادثة كاملة
authorship-download = تنزيل التقرير
authorship-history = كيف نمت الخريطة
authorship-timeline = الخط الزمني
authorship-step = الخطوة { $step } من { $count }
authorship-picture = الخريطة في هذه الخطوة
authorship-activity = النشاط
authorship-earlier = عرض الأقدم
authorship-reading = جارٍ قراءة السجل…
authorship-nothing = لم يحدث شيء بعد. أرسل رسالة أو أضف بطاقة.
authorship-log = تنزيل السجل
authorship-log-hint = للدراسات: كل خطوة بصيغة JSON Lines، مع رسائلك وبطاقاتك.
authorship-logging = { $consent ->
        [usage] بناءً على موافقتك في Writing Tools، تُرسل خطواتك إلى سجل الدراسة فيه، دون أي نص.
        [ai_output] بناءً على موافقتك في Writing Tools، تُرسل خطواتك إلى سجل الدراسة فيه، مع ردود المدرّب وأفكاره.
        [document] بناءً على موافقتك في Writing Tools، تُرسل خطواتك إلى سجل الدراسة فيه، مع رسائلك وبطاقاتك وردود المدرّب.
       *[none] لا يُرسل شيء إلى سجل الدراسة في Writing Tools.
    }

event-message = كتبتَ
event-nudge = وجّهتَ المدرّب
event-reply = ردّ المدرّب
event-stopped = أوقفتَ المدرّب
event-failed = لم يتمكن المدرّب من الإجابة
event-proposed = { $detail ->
        [idea] اقترح المدرّب فكرة
        [link] اجتاز رابط الفحص
        [nesting] اجتاز تضمين الفحص
        [regroup] اجتازت إعادة تجميع الفحص
       *[card] اجتازت بطاقة الفحص
    }
event-refused = منعه الفحص: { $detail }
event-accepted = قبلتَ
event-rejected = رفضتَ
event-dropped = لم يعد ممكنًا
event-reopened = بانتظار القرار مجددًا
event-card-added = أُضيفت بطاقة
event-card-edited = أُعيدت صياغة بطاقة
event-card-nested = نُقلت بطاقة
event-card-deleted = أُزيلت بطاقة
event-link-added = أُضيف رابط
event-link-edited = تغيّر رابط
event-link-deleted = أُزيل رابط
event-many-changes = تغيّر { $detail } من البطاقات والروابط دفعة واحدة
event-undo = تراجعتَ عن خطوة
event-redo = أعدتَ خطوة
event-level-set = ضُبط المستوى على { $detail }

cause-wording = ليست كلمات الكاتب حرفيًا
cause-mirror = ابتعدت المرآة عن كلمات الكاتب
cause-evidence = لا تدعمه أي جملة للكاتب
cause-idea = لا يسمح المستوى بأفكار من المدرّب
cause-repeat = موجود على الخريطة أو سبق اقتراحه أو رفضه
cause-limit = محاولات كثيرة في جولة واحدة
cause-invalid = تغيير لا تقبله الخريطة

report = تقرير التأليف
report-draft-share = { $own } من { $count } من كلمات المسودة كُتبت في Mindmap أو جاءت من بطاقات الكاتب نفسه.
report-share = { $count ->
        [0] لا بطاقات في الخريطة.
        [one] { $own } من بطاقة واحدة بكلمات الكاتب نفسه.
        [two] { $own } من بطاقتين بكلمات الكاتب نفسه.
        [few] { $own } من { $count } بطاقات بكلمات الكاتب نفسه.
       *[other] { $own } من { $count } بطاقة بكلمات الكاتب نفسه.
    }
report-pasted = بطاقات أُخذت من نص لُصق في المحادثة: { $count }.
report-copied = بدأ هذا المشروع عرضًا تجريبيًا أو نسخة من مشروع آخر. ولا تشمل الأيام والوقت إلا العمل منذ ذلك الحين.
report-author = الكاتب
report-days-worked = أيام العمل
report-days = { $count }، من { $first } إلى { $last }
report-time-worked = وقت العمل
report-time = { $hours ->
        [0] { $minutes } د
       *[other] { $hours } س { $minutes } د
    }
report-no-ai = لم يشارك أي ذكاء اصطناعي. أجاب المدرّب التجريبي، وهو يتبع قواعد ثابتة.
report-coach-practice = المدرّب التجريبي (بلا ذكاء اصطناعي)
report-coach-unrecorded = غير مسجَّل
report-coach-none = لم يُجب أي مدرّب
report-origins = من أين جاءت الكلمات
report-limits = ما يبيّنه هذا التقرير وما لا يبيّنه
report-shows = يبيّن أن كلمات كل بطاقة مقتبسة وردت في رسائل الكاتب أو مسودته، وأي البطاقات والروابط والتضمينات جاءت من مدرّب الذكاء الاصطناعي. يضع Mindmap هذه الوسوم بناءً على فحصه هو، ولا يضعها الذكاء الاصطناعي أبدًا. ولم يصل شيء مما اقترحه المدرّب إلى الخريطة قبل أن يقبله الكاتب.
report-cannot = لا يبيّن من كتب الكلمات، ولا إن كانت قد نُقلت كتابةً من مصدر آخر، بما في ذلك ذكاء اصطناعي آخر. وقد تكون الكلمات الملصوقة كلمات الكاتب نفسه. ولا يُحتسب اللصق في البطاقات ولا المحادثات الجانبية ولا التوقف لأكثر من خمس دقائق. وهو غير موقّع، فلا يثبت أن هذه الصفحة أو ملف مشروعها لم يُزوَّرا.
report-piece = المسودة
report-map = الخريطة
report-cards = البطاقات
report-structure = الروابط والتضمين
report-offered-structure = ما اقترحه المدرّب
report-source = المصدر
report-count = العدد
report-words = الكلمات
report-message = الرسالة { $number }
report-draft = المسودة كما كانت حينها
report-elsewhere = رسالة في مشروع آخر
report-overlap = تشترك البطاقة مع هذا الاقتراح في { $current }% من كلماتها، وبلغت أعلى نسبة { $peak }%.
report-levels = المستويات المستخدمة
report-allowed = ما جاز للمدرّب اقتراحه
report-turns = الجولات
report-level-0 = كلمات من رسائل الكاتب فقط
report-level-1 = كلمات من رسائل الكاتب ومسودته فقط
report-level-2 = وأيضًا أفكار وروابط وتضمينات من عنده، بوسم الذكاء الاصطناعي
report-level-3 = أي صياغة، مع وسم الذكاء الاصطناعي لما ليس من كلام الكاتب
report-proposals = ما اقترحه المدرّب
report-kind = النوع
report-refusals = ما منعه الفحص
report-reason = السبب
report-conversation = المحادثة
report-conversation-withheld = لم يدرج الكاتب المحادثة.
report-branch = الفرع { $number }
report-branch-deleted = حذف الكاتب هذا الفرع.
report-writer = الكاتب، الرسالة { $number }، في L{ $level }
report-nudge = ضغط الكاتب زرًا لتوجيه المدرّب
report-coach = المدرّب
source-typed = كتبها الكاتب أو أعاد صياغتها
source-quoted = مقتبسة من رسائل الكاتب
source-pasted = مقتبسة من نص لُصق في المحادثة
source-drafted = مقتبسة من مسودة الكاتب
source-translated = فكرة الكاتب بترجمة الذكاء الاصطناعي
source-echoed = قالها المدرّب ثم الكاتب
source-ai = اقترحها الذكاء الاصطناعي
source-imported = مستوردة من ملف
source-unmatched = لا تطابق المصدر المذكور
report-from-typed = كُتب أو أُملي في Mindmap
report-from-card = من بطاقات الكاتب نفسه
report-from-outside = لُصق أو فُتح من ملف
report-from-echoed = يردّد كلام المدرّب
report-from-ai = من بطاقات اقترحها الذكاء الاصطناعي أو ترجمها
report-from-unrecorded = كُتب قبل أن يُسجَّل ذلك
structure-typed = أنشأها الكاتب
structure-quoted = مقترحة من رسائل الكاتب
structure-pasted = مقترح من نص لُصق في المحادثة
structure-drafted = مقترحة من مسودة الكاتب
structure-echoed = قالها المدرّب ثم الكاتب
structure-ai = اقترحها الذكاء الاصطناعي
structure-imported = مستوردة من ملف
structure-unmatched = لا تطابق المصدر المذكور
report-kind-card = بطاقة
report-kind-idea = فكرة
report-kind-link = رابط
report-kind-nesting = تضمين
report-kind-regroup = إعادة تجميع
report-kind-arrangement = ترتيب
verdict-accepted = مقبول
verdict-rejected = مرفوض
verdict-dropped = لم يعد ممكنًا
verdict-pending = بانتظار القرار
report-from-cited = لمؤلف آخر، من مصدر
source-cited = لمؤلف آخر، من مصدر
review = مراجعة ملفات المشاريع
review-leave = العودة إلى مشروعي
review-hint = للمعلّمين والباحثين. اختر ملفات المشاريع التي نزّلها الكتّاب أو أفلتها هنا. لا يُرفع شيء ولا يُضاف إلى مشاريعك.
review-files = ملفات للمراجعة
review-count = المشاريع: { $count }
review-reading = جارٍ القراءة… المتبقي: { $count }.
review-participants = تنزيل participants.csv
review-proposals = تنزيل proposals.csv
review-foreign = «{ $name }» ليس ملف مشروع من Mindmap.
review-incomplete = تعذّرت قراءة «{ $name }» كاملًا. واحتُسب ما أمكنت قراءته.
review-no-work = لا يحوي «{ $name }» عملًا سوى ما جاء مع العرض التجريبي أو مع نسخة.
review-repeat = استُبعد مشروع في «{ $name }» لأنه موجود في «{ $other }» أيضًا.
review-who = الاسم أو الرمز
review-days = الأيام
review-time = الوقت
review-map = بطاقات الخريطة
review-draft = كلمات المسودة
review-own = للكاتب
review-outside = من الخارج
review-percent = { $percent }٪
review-shares-hint = «من الخارج» ما لُصق أو فُتح من ملف أو اقتُبس من مصدر. وقد يكون الملصوق للكاتب نفسه. و«المدرّب» ما اقترحه المدرّب أو ما يردّد كلامه. هذه الملفات غير موقّعة.
review-back = كل الملفات
review-position = { $number } من { $count }
review-previous = السابق
review-next = التالي
review-event-message = كتب الكاتب
review-event-nudge = وجّه الكاتب المدرّب
review-event-stopped = أوقف الكاتب المدرّب
review-event-accepted = قبل الكاتب
review-event-rejected = رفض الكاتب
review-event-undo = تراجع الكاتب عن خطوة
review-event-redo = أعاد الكاتب خطوة

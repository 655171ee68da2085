# Machine-translated from en.ftl.

language-name = العربية
language-direction = rtl
language = اللغة
language-browser = لغة المتصفح
language-hint = كل اللغات عدا الإنجليزية مترجمة آليًا وقد تحتوي على أخطاء. يجيب المدرّب باللغة التي تكتب بها.
language-unavailable = تعذّر تحميل لغتك، لذا يظهر Mindmap بالإنجليزية مؤقتًا.
language-not-saved = مساحة تخزين هذا المتصفح ممتلئة أو محظورة، فلا يمكن تغيير اللغة.
close = إغلاق
reload = إعادة التحميل
chunk-unavailable = تعذّر تحميل هذا الجزء من Mindmap. تحقّق من اتصالك ثم أعد التحميل. لم يتأثر عملك.
label-from-draft = من مسودتك
label-from-messages = من عدة رسائل ({ $count })
label-stitched = مركّب
label-condensed = مختصر
label-echoes-coach = ترديد لكلام المدرّب
label-grouped = من تجميع المدرّب
label-ai-suggested = اقترحه الذكاء الاصطناعي
label-ai-suggestion = اقتراح ذكاء اصطناعي
label-ai-suggestion-overlap = اقتراح ذكاء اصطناعي · تطابق { $percent }%
label-unmatched = المصدر غير مطابق
label-imported = مستورد
edit-missing = لم يعد هذا موجودًا. ربما تغيّر في علامة تبويب أخرى.
edit-cycle = لا يمكن وضع بطاقة داخل نفسها.
edit-too-deep = أقصى عدد لمستويات تضمين البطاقات هو { $limit }.
edit-same-card = يحتاج الرابط إلى بطاقتين مختلفتين.
edit-already-linked = البطاقتان مرتبطتان هكذا بالفعل.
edit-empty = يلزم إدخال نص.
edit-too-long = تجاوز النص الحد الأقصى للأحرف ({ $limit }). اختصره وحاول مجددًا.
edit-map-full = أقصى ما تسعه الخريطة { $cards } من البطاقات و{ $links } من الروابط.
cancel = إلغاء
delete = حذف
download = تنزيل
edit = تعديل
more = المزيد
restore = استعادة
save = حفظ
saved = تم الحفظ
settings = الإعدادات
undo = تراجع
copy-failed = لم يسمح المتصفح بالنسخ. حدّد النص وانسخه يدويًا.
panes = اللوحات
pane-map = الخريطة
pane-dock = الكتابة
chat-resize = عرض الدردشة
chat-hide = إخفاء لوحة الدردشة
chat-show = إظهار لوحة الدردشة
dock-resize = عرض لوحة الكتابة
dock-hide = إخفاء لوحة الكتابة
dock-show = إظهار لوحة الكتابة
level = المستوى
levels-explain = مقدار ما يجوز للمدرّب إضافته
levels-hint = في كل المستويات يقرأ المدرّب دردشتك وخريطتك ومسودتك، ولا يصل شيء إلى الخريطة حتى تقبله. يسري التغيير من رسالتك التالية.
level-0 = L0 · رسائلك فقط
level-0-hint = تؤخذ البطاقات حرفيًا من رسائلك. وتحتاج الروابط والتضمين إلى جملة من كلامك دليلًا.
level-1 = L1 · الرسائل والمسودة
level-1-hint = تؤخذ البطاقات حرفيًا من رسائلك أو مسودتك. وتحتاج الروابط والتضمين إلى جملة من كلامك دليلًا.
level-2 = L2 · للمدرّب أن يقترح
level-2-hint = للمدرّب أيضًا أن يقترح أفكارًا وروابط وتضمينات من عنده. تظهر بلون بنفسجي وخط متقطع مع وسم الذكاء الاصطناعي.
level-3 = L3 · بلا فحص للصياغة
level-3-hint = للدراسات. يصوغ المدرّب البطاقات بحرية، وكل ما ليس من كلامك يحمل وسم الذكاء الاصطناعي.
this-project = هذا المشروع
adoption = وسم البطاقات التي تستعمل اقتراح ذكاء اصطناعي
adoption-hint = إذا جاء نصف بطاقة جديدة أو معدّلة على الأقل من اقتراح سابق، تُوسم بعبارة «اقتراح ذكاء اصطناعي» مع نسبة التطابق.
study = الدراسة
study-hint = إن كنت تشارك في دراسة، فأدخل الرمز الذي أعطاك إياه الباحث.
study-code = رمز الدراسة
study-join = الانضمام للدراسة
study-leave = مغادرة الدراسة
study-chip = دراسة · { $participant }
study-joined = أنت المشارك { $participant }، في المستوى L{ $level }.
study-bad-code = يتكوّن رمز الدراسة من اسم المشارك وشرطة ومستوى من 0 إلى 3، مثل P07-2.
study-bad-link = يجب أن يتضمن رابط الدراسة مشاركًا ومستوى من 0 إلى 3. اطلب من الباحث رابطًا جديدًا.
study-not-remembered = لا يستطيع هذا المتصفح تذكّر الدراسة. افتح رابطها مجددًا بعد إعادة التحميل.
untitled = بلا عنوان
name-copy = { $name } (نسخة)
name-recovered = { $name } (مستعاد)
load-demo = تحميل مثال
projects = المشاريع
projects-all = كل المشاريع والنسخ الاحتياطية…
projects-deleted = المحذوفة
projects-deleted-hint = تظل تشغل مساحة حتى تمحوها.
project-new = مشروع جديد
project-rename = إعادة تسمية
project-name = اسم المشروع
project-duplicate = تكرار
project-delete = حذف المشروع
project-deleted = تم حذف «{ $name }».
delete-no-room = مساحة تخزين هذا المتصفح ممتلئة أو محظورة، فتعذّر تسجيل ذلك.
project-erase = محو
project-erase-sure = محو نهائي؟
project-open-file = فتح ملف مشروع
storage = التخزين
storage-used = المستخدَم من مساحة هذا المتصفح: { $percent }%
storage-persistent = عملك محفوظ في هذا المتصفح فقط، وقد وافق على عدم مسحه.
storage-evictable = عملك محفوظ في هذا المتصفح فقط، وقد يمسح بيانات المواقع غير المستخدمة.
backup-download = نسخ احتياطي للكل
backup-last = آخر نسخة احتياطية: { $date }.
backup-never = لم تنشئ نسخة احتياطية بعد.
file-opened = { $count ->
        [one] تم فتح مشروع واحد.
        [two] تم فتح مشروعين.
        [few] تم فتح { $count } مشاريع.
        [many] تم فتح { $count } مشروعًا.
       *[other] تم فتح { $count } مشروع.
    }{ $damaged ->
        [0] {""}
        [one] {" "}أصاب التلف مشروعًا واحدًا، ففُقد جزء منه.
        [two] {" "}أصاب التلف مشروعين، ففُقدت أجزاء منهما.
       *[other] {" "}أصاب التلف { $damaged } منها، ففُقدت بعض أجزائها.
    }{ $unmatched ->
        [0] {""}
        [one] {" "}بطاقة واحدة لا تطابق مصدرها، وعليها علامة.
        [two] {" "}بطاقتان لا تطابقان مصدريهما، وعليهما علامة.
        [few] {" "}{ $unmatched } بطاقات لا تطابق مصادرها، وعليها علامة.
       *[other] {" "}{ $unmatched } بطاقة لا تطابق مصادرها، وعليها علامة.
    }
file-too-large = يتجاوز «{ $name }» الحد الأقصى وهو { $limit } ميغابايت.
file-foreign = ليس «{ $name }» ملف مشروع Mindmap. لفتح خريطة من أداة أخرى استخدم «استيراد خريطة».
file-newer = حُفظ «{ $name }» بإصدار أحدث من Mindmap. أعد التحميل للتحديث ثم افتحه مجددًا.
file-damaged = الملف «{ $name }» تالف أو ناقص، وتعذّرت قراءته.
unsaved = لم يتم الحفظ.
unsaved-full = مساحة تخزين هذا المتصفح ممتلئة أو محظورة. يمكنك متابعة العمل، وسيُستأنف الحفظ تلقائيًا حين تتوفر مساحة.
unsaved-waiting = ما زالت علامة تبويب أخرى تحجز هذا المشروع. ستنتظر تغييراتك هنا حتى تحفظ تلك العلامة أو تُغلق.
unsaved-newer = غيّر إصدار أحدث من Mindmap هذا المشروع في علامة تبويب أخرى. نزّل ما استجدّ هنا ثم أعد التحميل.
unsaved-damaged = تلفت البيانات المخزنة لهذا المشروع وهو مفتوح. نزّله لتحتفظ بعملك.
free-space = إخلاء مساحة
download-original = تنزيل البيانات الأصلية
opened-damaged = { $count ->
        [one] تلف تغيير محفوظ واحد
        [two] تلف تغييران محفوظان
        [few] تلفت { $count } تغييرات محفوظة
        [many] تلف { $count } تغييرًا محفوظًا
       *[other] تلف { $count } تغيير محفوظ
    } في هذا المشروع. هذه نسخة من كل ما أمكنت قراءته، والأصل باقٍ كما هو.
opened-newer = حُفظ ذلك المشروع بإصدار أحدث من Mindmap، فتُرك كما هو، وهذا مشروع فارغ. أعد التحميل للتحديث ثم افتحه من قائمة المشاريع.
load-failed = تعذّر تحميل Mindmap. تحقق من اتصالك، ومن أن هذا المتصفح محدَّث ويسمح بتشغيل WebAssembly. عملك المحفوظ لم يُمَس.
crash-title = حدث خطأ ما
crash-body = توقف Mindmap بسبب خلل فيه. كل ما حُفظ ما زال في هذا المتصفح. ويضم الملف المنزَّل ما لم يُحفظ أيضًا، ويمكن فتحه من قائمة المشاريع.
crash-download = تنزيل عملي
chat = الدردشة
chat-earlier = عرض الرسائل السابقة
chat-latest = ↓ الأحدث
welcome-title = ما الذي تريد قوله؟
welcome-body = فكّر بصوت عالٍ، دون حاجة إلى تنميق. يطرح المدرّب أسئلة، ويقترح وضع كلماتك أنت على الخريطة.
welcome-promise = يُفحص كل مقترح كلمةً كلمة، ولا يُضاف شيء حتى تقبله.
message = الرسالة
message-placeholder = فكّر بصوت عالٍ…
send = إرسال
stop = إيقاف
retry = إعادة المحاولة
speaker-writer = أنت
speaker-coach = المدرّب
lean = مدى ميل المدرّب إلى الاقتراح
lean-think = تفكير
lean-map = خريطة
lean-0 = أسئلة غالبًا
lean-1 = أسئلة ومقترحات
lean-2 = مقترحات غالبًا
nudge-reflect = لخّص كلامي
nudge-deeper = تعمّق أكثر
nudge-connect = اربط الأفكار
nudge-differently = غيّر السؤال
about-card = بشأن: { $words }
about-cards = بشأن البطاقات المحددة ({ $count })
about-passage = بشأن «{ $words }»
about-hint = يرى المدرّب هذا مع رسالتك.
about-remove = إزالة
turn-stopped = تم الإيقاف.
turn-empty = انتهى المدرّب دون رد.
turn-interrupted = انقطع الرد. رسالتك محفوظة.
turn-elsewhere = يرد المدرّب في علامة تبويب أخرى.
announce-replying = المدرّب يرد الآن.
announce-no-reply = لم يكمل المدرّب رده.
announce-reply = المدرّب: { $reply }{ $count ->
        [0] {""}
        [one] {" "}مقترح واحد.
        [two] {" "}مقترحان.
        [few] {" "}{ $count } مقترحات.
        [many] {" "}{ $count } مقترحًا.
       *[other] {" "}{ $count } مقترح.
    }
passage-show = عرض في المسودة
passage-gone = لم تعد هذه الكلمات في المسودة.
kind-card = بطاقة
kind-idea = فكرة
kind-link = رابط
kind-nest = تضمين
kind-mirror = مرآة
kind-regroup = إعادة تجميع
kind-unknown = إجراء
accept = قبول
accept-all = قبول الكل ({ $count })
reject = رفض
apply = تطبيق
proposal-text = نص المقترح
proposal-waits = بانتظار بطاقاته
joint-inside = داخل
mirror-intro = بكلماتك أنت، أهذا ما تعنيه؟
source-message = رسالتك { $number }
source-draft = مسودتك
source-gone = لم تعد هذه الكلمات في المسودة. كان النص: «{ $sentence }»
source-elsewhere = من رسالة في مشروع آخر: «{ $sentence }»
source-none = لم تُقتبس هذه البطاقة من رسالة أو من المسودة.
show-on-map = عرض على الخريطة
decided-accepted = تمت الإضافة: { $kind }
decided-rejected = تم الرفض: { $kind }
decided-dropped = تم الإسقاط ({ $kind }): { $reason }
decided-applied = طُبّقت إعادة التجميع
decided-cancelled = أُلغيت إعادة التجميع
dropped-card-rejected = رفضتَ إحدى البطاقات المعنية
dropped-card-gone = إحدى البطاقات المعنية لم تعد موجودة
dropped-card-changed = تغيّرت صياغة إحدى البطاقات المعنية
dropped-on-map = هذا موجود على الخريطة بالفعل
dropped-cycle = هذا يضع بطاقة داخل نفسها
dropped-too-deep = سيتجاوز التضمين العمق المسموح
dropped-subtree-changed = تغيّرت تلك البطاقات لاحقًا
regroup-opening = أعد تجميع هذه لتصبح:{" "}
regroup-before = الآن
regroup-after = بعد التغيير
regroup-kept = باقية
regroup-added = جديدة
regroup-replaced = مستبدلة
archive = الأرشيف
archive-hint = بطاقات استُبدلت عند إعادة التجميع. استعادة إحداها لا تغيّر شيئًا آخر في الخريطة.
archive-empty = الأرشيف فارغ.
archive-from = كانت داخل «{ $parent }»
refused = منع الفحص: { $kind }
refused-why = السبب
refusal-malformed = لم يأتِ طلب المدرّب بصيغة يستطيع Mindmap فحصها.
refusal-too-long = تجاوز الحد الأقصى للأحرف ({ $limit }).
refusal-not-run = نفدت محاولات المدرّب في هذه الجولة، فلم يُجرَّب هذا.
refusal-too-many = بلغ المدرّب حد المقترحات في هذه الجولة ({ $limit }).
refusal-piece-count = تتكوّن البطاقة من أجزاء من كلامك، عددها من 1 إلى { $limit }.
refusal-no-words = لم يتضمن أي كلمات.
refusal-absent = لم تكتب «{ $piece }» حرفيًا.
refusal-inside-words = في «{ $piece }» كلمة مبتورة. ما كتبته هو «{ $stretch }».
refusal-only-in-draft = لم ترد «{ $piece }» إلا في مسودتك، ولا يجوز للمدرّب الاقتباس منها في L0.
refusal-no-ideas = لا يجوز للمدرّب اقتراح أفكار من عنده إلا في L2.
refusal-unknown-card = لا توجد بطاقة «{ $name }».
refusal-same-card = ربط بطاقة بنفسها.
refusal-evidence-count = يحتاج إلى مقطع أو مقطعين من كلامك دليلًا.
refusal-evidence-apart = لم يأتِ دليله من رسالة واحدة أو من رسالتين متتاليتين.
refusal-not-in-evidence = لم ترد «{ $words }» فيما استشهد به من كلامك.
refusal-evidence-order = لم تربط البطاقتين بهذا الترتيب وبهذه الكلمات.
refusal-evidence-overlap = تستند البطاقتان إلى الكلمات نفسها من كلامك.
refusal-claim-count = تضم المرآة عبارات غير فارغة، عددها من 1 إلى { $limit }.
refusal-mirror-overlap = صاغ فكرتك بكلمات المدرّب.
refusal-mirror-evidence = استشهد بكلمات لم تكتبها.
refusal-mirror-one-message = استندت عبارة واحدة إلى عدة رسائل، وهذا غير مسموح في L0.
refusal-mirror-order = غيّر ترتيب كلماتك.
refusal-mirror-negation = أسقط نفيًا، وهذا يقلب المعنى الذي قصدته.
refusal-mirror-unsupported = أضاف كلمات ليست في دليله.
refusal-not-requested = لم تطلب إعادة تجميع في آخر رسالتين.
refusal-child-count = عدد البطاقات في إعادة التجميع من 1 إلى { $limit }.
refusal-not-beneath = حاول إبقاء بطاقة ليست داخل تلك البطاقة.
refusal-on-map = هذا موجود على الخريطة بالفعل.
refusal-pending = سبق اقتراح هذا.
refusal-declined = رفضتَ هذا من قبل، ولم تقله مجددًا.
draft = المسودة
draft-placeholder = اكتب مسودتك أو الصقها هنا. يستطيع المدرّب قراءتها، ولا يغيّرها أبدًا.
draft-hint = حدّد كلمات هنا لتضعها على الخريطة.
draft-copy = نسخ المسودة
draft-copied = تم نسخ المسودة.
word-count = { $count ->
        [two] كلمتان
        [few] { $shown } كلمات
       *[other] { $shown } كلمة
    }
add-as-card = إضافة كبطاقة
ask-about = اسأل عن هذا
show-card = عرض بطاقته
card-text = نص البطاقة
outline = المخطط
outline-empty = تظهر بطاقاتك هنا في مخطط، بالترتيب المتّبع في النسخ والتصدير.
outline-up = نقل لأعلى
outline-down = نقل لأسفل
outline-outdent = إزاحة للخارج
outline-indent = إزاحة للداخل
outline-add = إضافة
outline-source = المصدر
outline-earlier = المزيد في الأعلى ({ $count })
outline-later = المزيد في الأسفل ({ $count })
outline-keys = الأسهم للتنقل والطي. Alt مع سهم للنقل أو الإزاحة للداخل أو للخارج. Enter لإضافة بطاقة، وF2 للتعديل، وDelete للحذف.
find-title = بحث
find-hint = ابحث في بطاقاتك ودردشتك ومسودتك.
find-results = النتائج
find-more = هذه أولى النتائج. اكتب المزيد لتضييقها.
find-count = { $count ->
        [0] لا نتائج.
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $count } نتائج
       *[other] { $count } نتيجة
    }
map = الخريطة
map-surface = البطاقات والروابط
map-surface-hint = تنقّل بين البطاقات بمفاتيح الأسهم. اضغط ? لعرض كل المفاتيح.
map-card = بطاقة
map-link = رابط
map-card-field = نص البطاقة
map-card-placeholder = فكرة واحدة…
map-label-field = تسمية الرابط
map-label-placeholder = لأن، لكن، لذلك…
map-inside = { $count ->
        [one] بداخلها بطاقة واحدة
        [two] بداخلها بطاقتان
        [few] بداخلها { $count } بطاقات
       *[other] بداخلها { $count } بطاقة
    }
map-replaced = ستُستبدل
map-minimap = خريطة مصغّرة
map-empty-title = ستجتمع كلماتك هنا
map-empty-text = فكّر بصوت عالٍ في الدردشة، واحتفظ بالبطاقات التي تعبّر عنك. أو انقر مرتين في أي مكان لتكتب بطاقة بنفسك.
map-add = + بطاقة
map-undo = تراجع
map-redo = إعادة
map-tidy = ترتيب
map-find = بحث
map-keys = المفاتيح
map-zoom-in = تكبير
map-zoom-out = تصغير
map-percent = { $percent }%
map-actual-size = الحجم الفعلي
map-fit = ملاءمة
map-selection = التحديد
map-edit = تعديل
map-link-to = ربط
map-nest = تضمين
map-out = إخراج
map-fold = طي
map-unfold = بسط
map-source = عرض المصدر
map-nesting-source = لماذا هي هنا
map-regroup = إعادة تجميع ما تحتها
map-delete = حذف
map-more = المزيد
map-add-child = إضافة بداخلها
map-duplicate = تكرار
map-move = نقل
map-earlier = تقديم
map-later = تأخير
map-wider = أعرض
map-narrower = أضيق
map-select-more = تحديد غيرها
map-reverse = عكس
map-change-start = تغيير البداية
map-change-end = تغيير النهاية
map-pick-link = اختر بطاقة للربط بها، أو مكانًا فارغًا لبطاقة جديدة
map-pick-parent = اختر البطاقة التي ستوضع داخلها
map-pick-place = اختر مكانها
map-pick-end = اختر بطاقة لهذا الطرف من الرابط
map-pick-more = اختر بطاقات لإضافتها إلى التحديد
map-cancel = إلغاء
map-done = تم
keys-write = الكتابة
keys-sibling = Enter | إضافة بطاقة بعد هذه
keys-child = Tab | إضافة بطاقة داخل هذه
keys-edit = F2, E | تعديل البطاقة أو التسمية
keys-new = C | إضافة بطاقة في الجزء الظاهر
keys-delete = Delete | حذف مع إبقاء ما بداخلها
keys-copy = { $command }+C/X/V/D | نسخ، قص، لصق، تكرار
keys-undo = { $command }+Z | تراجع؛ ومع Shift إعادة
keys-arrange = الترتيب
keys-reorder = Alt+↑, Alt+↓ | تقديم أو تأخير
keys-indent = Alt+→, Alt+← | إدخال في البطاقة السابقة؛ إخراج
keys-nest = N | تضمين: الأسهم ثم Enter
keys-link = L | ربط: الأسهم ثم Enter
keys-reverse = R | عكس الرابط
keys-nudge = { $command }+الأسهم | تحريك على الخريطة
keys-fold = F | طي أو بسط
keys-width = [, ] | أضيق، أعرض
keys-walk = التنقل
keys-outline = ↑, ↓, Home, End | تتبّع المخطط
keys-across = ←, → | البطاقة الأم أو الفرعية أو المجاورة
keys-links = K | التنقل بين روابطها
keys-extend = Shift+الأسهم, { $command }+A | تحديد المزيد أو الكل
keys-source = S | عرض المصدر
keys-find = { $command }+K | بحث
keys-leave = Esc | إلغاء التحديد للخروج بمفتاح Tab
keys-view = العرض
keys-pan = تمرير, Space+سحب | تحريك العرض
keys-zoom = { $command }+تمرير, +, − | تكبير وتصغير
keys-fit = Shift+1 | ملاءمة الخريطة
keys-fit-selection = Shift+2 | ملاءمة التحديد
keys-actual-size = Shift+0 | الحجم الفعلي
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
handover-title = هل تبدأ بمستندك؟
handover-body = جلبت مستندًا من Writing Tools، ولديك أيضًا عمل محفوظ هنا. لن يُستبدل شيء أيًا كان اختيارك.
handover-new = بدء مشروع جديد
handover-continue = متابعة العمل المحفوظ
coach-badge-practice = مدرّب تجريبي · بلا ذكاء اصطناعي
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = نموذجك · { $model }
coach-badge-unset = لم يُختر نموذج
coach-heading = المدرّب
coach-practice = المدرّب التجريبي
coach-practice-hint = بلا ذكاء اصطناعي. يقترح عباراتك أنت ويطرح أسئلة جاهزة. لا يخرج شيء من هذا المتصفح.
coach-writing-tools = Writing Tools
coach-writing-tools-hint = مدرّب بالذكاء الاصطناعي، عبر حسابك في Writing Tools.
coach-custom = نموذجك الخاص
coach-custom-hint = أي خادم متوافق مع OpenAI، مستضاف أو على هذا الحاسوب.
server-presets = إعدادات جاهزة
server-address = العنوان
server-model = النموذج
server-key = مفتاح API
server-key-hint = اختياري. يُنسى عند إغلاق علامة التبويب
server-transport = طريقة الاتصال
server-context = السياق (بالرموز)
transport-responses_tools = Responses مع أدوات (نماذج كبيرة)
transport-chat_json = Chat مع JSON (نماذج صغيرة)
flaw-address = يجب أن يبدأ العنوان بـ http:// أو https:// وأن يخلو من المسافات وكلمة المرور والاستعلام.
flaw-model = اكتب اسم نموذج.
flaw-model-listed = الخادم متاح. اختر الآن أحد نماذجه، مثل { $model }.
flaw-context = يجب أن يكون عدد رموز السياق بين { $least } و{ $most }.
trial = اختبار الاتصال
trial-message = مرحبًا. أود أن أفكّر في مقالي.
trial-running = جارٍ سؤال النموذج. قد يستغرق دقيقة إن كان على هذا الحاسوب…
trial-passed = نجح الاتصال: أجاب النموذج.
notice-signed-out = سجّل الدخول لتتحدث إلى المدرّب. عملك ورسالتك محفوظان.
notice-barred = لا يُسمح لهذا الحساب باستخدام الذكاء الاصطناعي، لذا فالإرسال معطّل. ما زال بإمكانك القبول والرفض والتعديل والتصدير.
notice-unset = أكمل إعداد نموذجك في الإعدادات، أو اختر المدرّب التجريبي هناك.
allowance-resets = موعد تجدّدها: { $time }.
allowance-nearing = استهلكت 80% أو أكثر من حصتك من الذكاء الاصطناعي. { $resets }
allowance-fallback = نفدت حصتك من الذكاء الاصطناعي، لذا يجيب نموذج أصغر. { $resets }
allowance-substituted = نفدت حصتك من الذكاء الاصطناعي، لذا يجيب نموذج أصغر هو { $model }. { $resets }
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
failure-server = حدث خلل في خدمة الذكاء الاصطناعي. أعد المحاولة بعد قليل.
failure-rejected = امتنعت خدمة الذكاء الاصطناعي عن تنفيذ الطلب.
failure-cut = انقطع الرد قبل اكتماله، فلم يُقترح شيء منه.
failure-incomplete = نفدت مساحة الرد قبل اكتماله، فلم يُقترح شيء منه.
failure-filtered = أوقف مرشّح المحتوى في خدمة الذكاء الاصطناعي الرد. جرّب صياغة أخرى.
failure-unreadable = لم يأتِ رد النموذج بصيغة يستطيع Mindmap قراءتها.
failure-own-unreachable = لا استجابة من { $address }. تحقّق من أن الخادم يعمل وأنه يسمح بالطلبات من هذه الصفحة (CORS).
failure-own-key = لم يقبل الخادم مفتاح API، أو أنه يتطلب مفتاحًا. أدخله في الإعدادات؛ يبقى المفتاح حتى إغلاق علامة تبويبه فقط.
failure-own-credit = لا رصيد في الحساب المرتبط بمفتاح API.
failure-own-not-found = لا يوجد النموذج «{ $model }» في { $address }، أو أن طريقة الاتصال هذه غير متاحة. تحقّق من النموذج وطريقة الاتصال، ومن أن العنوان ينتهي بـ /v1.
failure-own-too-long = الطلب أطول مما يحتمله هذا النموذج. قلّل السياق في الإعدادات، أو شغّل الخادم بسياق أكبر.
practice-opening = { $variant ->
        [0] بمَ تريد أن يفكّر القارئ، أو ماذا تريده أن يفعل، بعد القراءة؟ تكفي جملة أولية.
        [2] جرّب جملة كاملة، ولو غير مصقولة. ما الذي تعتقده الآن بشأن موضوعك؟
        [4] ما الذي أثار اهتمامك بهذا في البداية؟
       *[other] عمّ تكتب، وما الذي يشغل بالك فيه؟
    }
practice-turned-back = لا أعمل بالذكاء الاصطناعي، فلا أستطيع الإجابة عن الأسئلة أو الكتابة عنك. ما أفضل جواب لديك أنت؟
practice-which-matters = هنا أفكار كثيرة، ولم أقترح إلا بعضها. لو كان لك أن تحتفظ بفكرة واحدة، فأيها تختار؟
practice-still-true = هذه جملك أنت. حين تعيد قراءتها، ما الذي تود تغييره؟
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
practice-which-parts = ما البطاقات التي تريدها داخل «{ $words }»؟ اذكرها بعد نقطتين، مثل «اجعلها: الأولى، الثانية، الثالثة».
copy-map = نسخ الخريطة
map-copied = تم نسخ الخريطة. ستُلصق كقائمة متعددة المستويات.
map-not-copied = لم يسمح المتصفح بالنسخ. استخدم «تصدير» بدلًا منه.
export = تصدير
export-nothing = لا بطاقات في الخريطة بعد.
export-selection = { $count ->
        [one] البطاقة المحددة فقط
        [two] البطاقتان المحددتان فقط
       *[other] البطاقات المحددة فقط ({ $count })
    }
export-docx = Word
export-md = Markdown
export-opml = OPML
export-canvas = JSON Canvas
export-svg = صورة SVG
export-png = صورة PNG
export-not-painted = تعذّر على هذا المتصفح رسم الصورة. صدّرها بصيغة SVG.
export-review = الخط الزمني والنشاط…
export-project = تنزيل المشروع
import-map = استيراد خريطة
imported = تم استيراد { $cards ->
        [one] بطاقة واحدة
        [two] بطاقتين
        [few] { $cards } بطاقات
       *[other] { $cards } بطاقة
    }{ $links ->
        [0] {""}
        [one] {" "}ورابط واحد
        [two] {" "}ورابطين
        [few] {" "}و{ $links } روابط
        [many] {" "}و{ $links } رابطًا
       *[other] {" "}و{ $links } رابط
    }.
loss-empty-card = { $count ->
        [one] استُبعدت بطاقة فارغة واحدة.
        [two] استُبعدت بطاقتان فارغتان.
        [few] استُبعدت { $count } بطاقات فارغة.
       *[other] استُبعدت { $count } بطاقة فارغة.
    }
loss-split-text = { $count ->
        [one] نص طويل واحد تتمته في بطاقات تحته.
        [two] نصان طويلان تتمتهما في بطاقات تحتهما.
        [few] { $count } نصوص طويلة تتمتها في بطاقات تحتها.
        [many] { $count } نصًا طويلًا تتمتها في بطاقات تحتها.
       *[other] { $count } نص طويل تتمتها في بطاقات تحتها.
    }
loss-link = { $count ->
        [one] استُبعد رابط واحد لأنه مكرر أو لا يصل بين بطاقتين.
        [two] استُبعد رابطان لأنهما مكرران أو لا يصلان بين بطاقتين.
        [few] استُبعدت { $count } روابط لأنها مكررة أو لا تصل بين بطاقتين.
        [many] استُبعد { $count } رابطًا لأنها مكررة أو لا تصل بين بطاقتين.
       *[other] استُبعد { $count } رابط لأنها مكررة أو لا تصل بين بطاقتين.
    }
loss-shortened-label = { $count ->
        [one] اختُصرت تسمية طويلة لأحد الروابط.
        [two] اختُصرت تسميتان طويلتان لرابطين.
        [few] اختُصرت { $count } تسميات طويلة للروابط.
       *[other] اختُصرت { $count } تسمية طويلة للروابط.
    }
loss-style = استُبعدت الألوان والأيقونات.
loss-attachment = { $count ->
        [one] استُبعدت صورة واحدة أو ملف مرفق واحد.
        [two] استُبعد اثنان من الصور أو الملفات المرفقة.
       *[other] استُبعد { $count } من الصور أو الملفات المرفقة.
    }
loss-address = { $count ->
        [one] بقي نص ارتباط تشعبي واحد دون عنوانه.
        [two] بقي نص ارتباطين تشعبيين دون عنوانيهما.
       *[other] بقيت نصوص { $count } من الارتباطات التشعبية دون عناوينها.
    }
loss-revision = عُدّت التغييرات المتعقَّبة مقبولة.
loss-comment = { $count ->
        [one] استُبعد تعليق واحد.
        [two] استُبعد تعليقان.
        [few] استُبعدت { $count } تعليقات.
        [many] استُبعد { $count } تعليقًا.
       *[other] استُبعد { $count } تعليق.
    }
open-draft = فتح ملف مسودة
open-draft-short = فتح ملف
draft-opened = تم فتح { $file }.
draft-question = لديك مسودة بالفعل
draft-question-detail = أين تريد وضع نص { $file }؟
draft-append = إضافة في النهاية
draft-replace = استبدال مسودتي
draft-apart = فتح في مشروع جديد
draft-restore = استعادة مسودتي
unopened = لم يُفتح الملف { $file }. { $cause }
unopened-too-large = حجمه أكبر من { $megabytes } ميغابايت.
unopened-unpacks-too-large = حجمه بعد فك الضغط أكبر من { $megabytes } ميغابايت.
unopened-too-long = يتجاوز عدد الأحرف الذي تسعه المسودة ({ $limit }).
unopened-too-deep = يزيد عدد مستويات التضمين فيه على { $limit }.
unopened-empty = لا يحتوي على نص.
unopened-not-a-map = يمكن استيراد الخريطة من Markdown أو مخطط نصي أو Word (.docx) أو OPML أو JSON Canvas أو FreeMind (.mm).
unopened-not-a-draft = يمكن فتح المسودة من Word (.docx) أو Markdown أو نص عادي. احفظه بإحدى هذه الصيغ، أو الصق نصه.
unopened-is-project = إنه مشروع Mindmap كامل. أفلته في هذه الصفحة، أو افتحه من قائمة المشروع.
unopened-misnamed = ينتهي اسمه بـ .{ $extension }، لكن محتواه من نوع آخر.
unopened-locked-word = إنه ملف Word قديم أو محمي بكلمة مرور. احفظه في Word بصيغة .docx دون كلمة مرور.
unopened-not-text = ليس نصًا بترميز UTF-8. احفظه مجددًا بترميز UTF-8.
unopened-unreadable = تعذّر على المتصفح قراءته. قد يكون مجلدًا، أو ربما نُقل.
unopened-damaged-archive = إنه تالف أو ناقص. احفظه مجددًا من Word.
unopened-damaged-at = إنه تالف أو ناقص عند السطر { $line }.
converter-unavailable = لم يعمل محوّل الملفات في Mindmap. تحقّق من اتصالك وأعد تحميل الصفحة وحاول مجددًا.
drop-on-map = أفلت للاستيراد كبطاقات
drop-on-draft = أفلت للفتح كمسودة
share = { $count ->
        [one] { $own } من بطاقة واحدة بكلماتك
        [two] { $own } من بطاقتين بكلماتك
        [few] { $own } من { $count } بطاقات بكلماتك
       *[other] { $own } من { $count } بطاقة بكلماتك
    }
authorship = التأليف والنشاط
authorship-report-hint = صفحة واحدة قابلة للطباعة لمعلّم أو محرر. تعرض كل بطاقة بجانب جملتها الأصلية، وما قبلته وما رفضته.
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
report-share = { $count ->
        [0] لا بطاقات في الخريطة.
        [one] { $own } من بطاقة واحدة بكلمات الكاتب نفسه.
        [two] { $own } من بطاقتين بكلمات الكاتب نفسه.
        [few] { $own } من { $count } بطاقات بكلمات الكاتب نفسه.
       *[other] { $own } من { $count } بطاقة بكلمات الكاتب نفسه.
    }
report-origins = من أين جاءت الخريطة
report-limits = ما يبيّنه هذا التقرير وما لا يبيّنه
report-shows = يبيّن أن كلمات كل بطاقة مقتبسة وردت في رسائل الكاتب أو مسودته، وأي البطاقات والروابط والتضمينات جاءت من مدرّب الذكاء الاصطناعي. يضع Mindmap هذه الوسوم بناءً على فحصه هو، ولا يضعها الذكاء الاصطناعي أبدًا. ولم يصل شيء مما اقترحه المدرّب إلى الخريطة قبل أن يقبله الكاتب.
report-cannot = لا يبيّن من كتب الكلمات، ولا إن كانت قد لُصقت من مصدر آخر، بما في ذلك ذكاء اصطناعي آخر. وهو غير موقّع، فلا يثبت أن هذه الصفحة أو ملف مشروعها لم يُزوَّرا. ويشمل الخريطة، لا النص النهائي.
report-map = الخريطة
report-cards = البطاقات
report-structure = الروابط والتضمين
report-offered-structure = ما اقترحه المدرّب
report-source = المصدر
report-count = العدد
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
source-drafted = مقتبسة من مسودة الكاتب
source-echoed = قالها المدرّب ثم الكاتب
source-ai = اقترحها الذكاء الاصطناعي
source-imported = مستوردة من ملف
source-unmatched = لا تطابق المصدر المذكور
structure-typed = أنشأها الكاتب
structure-quoted = مقترحة من رسائل الكاتب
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
verdict-accepted = مقبول
verdict-rejected = مرفوض
verdict-dropped = لم يعد ممكنًا
verdict-pending = بانتظار القرار
edit-too-many = العدد أكبر من المسموح. الحد الأقصى { $limit }.
selection = النص المحدد
selection-keys = يحرّك السهمان الأيسر والأيمن البداية كلمةً كلمة، ومع Shift يحرّكان النهاية.
clip-message = حفظ الرسالة كقصاصة
clip-reply = حفظ الرد كقصاصة
clip-save-here = حفظ في المحادثة
clip-save-project = حفظ في المشروع
quote = اقتباس
ask-aside = سؤال جانبي
clips-saved = { $count ->
        [0] هذا موجود في القصاصات بالفعل.
        [one] تم الحفظ في القصاصات.
        [two] تم حفظ قصاصتين.
        [few] تم حفظ { $count } قصاصات.
       *[other] تم حفظ { $count } قصاصة.
    }
cards-added = { $count ->
        [one] أُضيفت البطاقة.
        [two] أُضيفت بطاقتان.
        [few] أُضيفت { $count } بطاقات.
       *[other] أُضيفت { $count } بطاقة.
    }
source-reply = رد المدرّب { $number }
source-aside = المدرّب، في دردشة جانبية
source-in = { $place } في { $name }
clip-by-coach = المدرّب
chip = قصاصة مقتبسة
chip-note = مع ملاحظة
chip-remove = إزالة هذه القصاصة
chip-trashed = هذه القصاصة في المهملات، فلا يمكن إرسال الرسالة. أزل القصاصة أو استعدها.
chip-gone = لم تعد هذه القصاصة موجودة، فلا يمكن إرسال الرسالة. أزلها للمتابعة.
clips = القصاصات
clips-search = بحث في القصاصات
clips-empty = حدّد كلمات في الدردشة، لك أو للمدرّب، لتحتفظ بها هنا.
clips-no-match = لا قصاصات مطابقة.
clips-more = عرض المزيد
clips-trash = المهملات
clips-trash-empty = المهملات فارغة.
clips-empty-trash = إفراغ المهملات
clips-trashed = { $count ->
        [one] نُقلت القصاصة إلى المهملات.
        [two] نُقلت قصاصتان إلى المهملات.
        [few] نُقلت { $count } قصاصات إلى المهملات.
       *[other] نُقلت { $count } قصاصة إلى المهملات.
    }
clips-batch = القصاصات المحددة
clips-chosen = المحدد: { $count }
clips-choose-all = تحديد الكل
clips-choose-none = إلغاء التحديد
clips-add-tag = إضافة وسم
clip-choose = تحديد «{ $words }»
clip-describe = تعديل الملاحظة والوسوم
clip-note = ملاحظة
clip-share-note = إظهار هذه الملاحظة للمدرّب عند اقتباس القصاصة
clip-tags = الوسوم
clip-tags-hint = افصل بينها بفاصلة (,)
clip-up = نقل لأعلى
clip-down = نقل لأسفل
clip-branch = بدء فرع
clip-pin = تثبيت
clip-unpin = إلغاء التثبيت
clip-move-here = إظهار في هذه المحادثة فقط
clip-move-project = إظهار في المشروع كله
clip-trash = نقل إلى المهملات
clip-erase = حذف نهائي
clip-erase-sure = حذف؟ لا يمكن التراجع عن ذلك
clip-pinned = مثبّتة
clip-in-project = المشروع
clip-note-shared = تمت مشاركة الملاحظة
clip-used-in = مستخدمة في { $name }
branches = الفروع
conversations = المحادثات
overview = نظرة عامة
branches-empty = يستكشف الفرع مسارًا جانبيًا ويترك هذه المحادثة كما هي. ابدأ فرعًا من أي جولة أو قصاصة. تتشارك كل الفروع الخريطة والمسودة.
branches-deleted = الفروع المحذوفة
branch-main = المحادثة الرئيسية
branch-untitled = الفرع { $number }
branch-current = هذا الفرع
branch-back = العودة للرئيسية
branch-here = تفريع من هنا
branch-new = فرع جديد
branch-rename = إعادة تسمية الفرع
branch-delete = حذف الفرع
branch-deleted = تم حذف «{ $name }».
branch-is-deleted = هذا الفرع محذوف. استعده للمتابعة.
branch-messages = { $count ->
        [zero] لا رسائل
        [one] رسالة واحدة
        [two] رسالتان
        [few] { $count } رسائل
       *[other] { $count } رسالة
    }
branch-name = اسم الفرع
branch-name-hint = اختياري
branch-mode = نقطة البداية
branch-primary = القصاصات. اختر التي ينطلق منها الفرع
branch-note = إظهار ملاحظتي للمدرّب: { $note }
branch-question = السؤال الأول
branch-question-hint = اختياري. يستطيع المدرّب الإجابة عنه وأنت باقٍ هنا.
branch-create-open = إنشاء وفتح
branch-create-send = إنشاء وإرسال
branch-started = تم الإرسال في «{ $name }».
branch-open = فتح
mode-fork = تفريع كامل
mode-fork-hint = { $number ->
        [0] المحادثة حتى الآن.
       *[other] المحادثة حتى الرسالة { $number } والرد عليها.
    }
mode-fork-of = متفرّع من { $name }
mode-fork-begins = يبدأ الفرع هنا
mode-clips = القصاصات فقط
mode-clips-hint = القصاصات، دون أي رسائل أخرى.
mode-clips-of = قصاصات من { $name }
mode-clips-begins = يبدأ الفرع بهذه القصاصات
mode-blank = فارغ
mode-blank-hint = بداية جديدة، بالخريطة والمسودة نفسيهما.
mode-blank-of = بدأ من { $name }
mode-blank-begins = بداية جديدة، بالخريطة والمسودة نفسيهما
asides = المحادثة والدردشات الجانبية
aside-conversation = المحادثة
aside-tab = دردشة جانبية { $number }
aside-hint = مؤقتة
aside-question = سؤال جانبي
aside-placeholder = اسأل عن هذا…
aside-ask = اسأل
aside-promote = حفظ كفرع
aside-close = إغلاق الدردشة الجانبية
dictate = إملاء
dictation-title = إملاء رسالة
dictation-notice = يحوّل متصفحك الكلام إلى نص، وقد يرسل الصوت لهذا الغرض إلى الشركة المطوّرة له (مثل Google أو Apple أو Microsoft). لا يتلقى Mindmap الصوت أبدًا.
dictation-review = تظهر الكلمات في مربع الرسالة لتراجعها. لا يصل شيء إلى المدرّب حتى ترسله.
dictation-agree = بدء الإملاء
dictation-listening = جارٍ الاستماع…
dictation-blocked = لم يسمح المتصفح بالإملاء. اسمح لهذا الموقع باستخدام الميكروفون ثم حاول مجددًا.
dictation-no-microphone = لم يُعثر على ميكروفون.
dictation-no-speech = لم يُسمع شيء، فتوقف الإملاء.
dictation-network = تعذّر على المتصفح الوصول إلى خدمة التعرّف على الكلام. تحقّق من اتصالك.
dictation-language = لا يدعم هذا المتصفح الإملاء بهذه اللغة.
dictation-failed = تعذّر الإملاء في المتصفح.
pane-changed = تغيّر منذ آخر اطلاع لك

# Machine-translated from English.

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
branch-failed = لا رد
branch-name = اسم الفرع
branch-name-hint = اختياري
branch-mode = نقطة البداية
branch-primary = القصاصات. اختر التي ينطلق منها الفرع
branch-too-many-clips = يبدأ الفرع بما لا يزيد على { $limit } قصاصة. أزل { $excess } للمتابعة.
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

side-chats = المحادثة والدردشات الجانبية
side-chat-conversation = المحادثة
side-chat-tab = دردشة جانبية { $number }
side-chat-hint = مؤقتة
side-chat-question = سؤال جانبي
side-chat-placeholder = اسأل عن هذا…
side-chat-ask = اسأل
side-chat-keep = حفظ كفرع
side-chat-close = إغلاق الدردشة الجانبية

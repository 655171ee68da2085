# Machine-translated from English.

chat = الدردشة
chat-earlier = عرض الرسائل السابقة
chat-later = عرض الرسائل اللاحقة
chat-latest = ↓ الأحدث
welcome-title = ما الذي تريد قوله؟
welcome-body = فكّر بصوت عالٍ، دون حاجة إلى تنميق. يطرح المدرّب أسئلة، ويقترح وضع كلماتك أنت على الخريطة.
welcome-promise = يُفحص كل مقترح كلمةً كلمة، ولا يُضاف شيء حتى تقبله.
brief = المطلوب
brief-add = لديك تكليف؟ أضف المطلوب
brief-hint = يقرأ مدرّب الذكاء الاصطناعي هذا مع كل رسالة. يُحفظ أثناء الكتابة، ولا يُقتبس أبدًا على أنه كلماتك.
brief-assignment = التكليف
brief-assignment-example = الصق السؤال، أو اذكر الغرض من النص
brief-reader = القارئ
brief-reader-example = مثل مجلس المدينة
brief-length = الطول
brief-length-example = مثل 800 كلمة
message = الرسالة
message-placeholder = فكّر بصوت عالٍ…
send = إرسال
stop = إيقاف
retry = إعادة المحاولة
speaker-writer = أنت
speaker-coach = المدرّب
preference = مدى ميل المدرّب إلى الاقتراح
preference-think = تفكير
preference-map = خريطة
preference-0 = أسئلة غالبًا
preference-1 = أسئلة ومقترحات
preference-2 = مقترحات غالبًا
nudge-reflect = لخّص كلامي
nudge-deeper = تعمّق أكثر
nudge-connect = اربط الأفكار
nudge-differently = غيّر السؤال
nudge-read-draft = اقرأ مسودتي
about-card = بشأن: { $words }
about-cards = بشأن البطاقات المحددة ({ $count })
about-passage = بشأن «{ $words }»
about-source-passage = عن { $source }: «{ $words }»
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
kind-arrangement = ترتيب
kind-note = ملاحظة على مسودتك
kind-unknown = إجراء
accept = قبول
accept-all = قبول الكل
reject = رفض
reject-all = رفض الكل
choose-parts = اختيار أجزاء
group-cards = { $count ->
        [one] بطاقة
        [two] بطاقتان
        [few] { $count } بطاقات
       *[other] { $count } بطاقة
    }
group-links = { $count ->
        [one] رابط
        [two] رابطان
        [few] { $count } روابط
       *[other] { $count } رابطًا
    }
group-nestings = { $count } بالتضمين
group-inside-first = { $count } داخل الأولى
group-and = { $first }، { $second }
waiting-count = عروض لم تُحسم: { $count }
waiting-title = عروض لم تُحسم
waiting-none = حُسم كل شيء.
by-hand-write = أكتب بطاقة بنفسي
by-hand-link = أربط البطاقات بنفسي
by-hand-link-hint = حدّد بطاقة، ثم اسحب نقطتها إلى بطاقة أخرى.
by-hand-arrange = أرتّب البطاقات بنفسي
by-hand-arrange-hint = اسحب بطاقة فوق أخرى لوضعها داخلها، أو حرّك الصفوف في المخطط.
apply = تطبيق
proposal-text = نص المقترح
proposal-waits = بانتظار بطاقاته
proposal-edit-unused = حُسم هذا المقترح أثناء تحريرك له. كنت قد كتبت:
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
decided-on-map = على الخريطة بالفعل
decided-applied = تم التطبيق: { $kind }
decided-cancelled = تم الإلغاء: { $kind }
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
arrangement-moved = نُقلت
arrangement-removed = إلى الأرشيف
archive = الأرشيف
archive-hint = بطاقات أزالتها إعادة تجميع أو ترتيب من الخريطة. استعادة إحداها لا تغيّر شيئًا آخر.
archive-empty = الأرشيف فارغ.
archive-from = كانت داخل «{ $parent }»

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

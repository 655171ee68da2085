# Machine-translated from English.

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
project-damaged = تالف
project-deleted-elsewhere = حُذف هذا المشروع في علامة تبويب أخرى.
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
backup-partial = لم يستجب مخزن هذا المتصفح، فقد تنقص تلك النسخة الاحتياطية بعض المشاريع. حاول مجددًا.
backup-reminder = مضى على بعض عملك أكثر من أسبوع بلا نسخة احتياطية، وهو محفوظ في هذا المتصفح فقط.
backup-later = ليس الآن
folder-choose = الاحتفاظ بنسخة في مجلد
folder-active = يُنسخ كل مشروع إلى المجلد «{ $name }» كلما تغيّر.
folder-paused = النسخ إلى المجلد «{ $name }» متوقف حتى تسمح به من جديد.
folder-failed = تعذّرت كتابة نسخة في المجلد «{ $name }». ربما نُقل، أو امتلأ قرصه.
folder-resume = استئناف النسخ
folder-stop = إيقاف النسخ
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
file-left-newer = ما تُرك لأن إصدارًا أحدث من Mindmap حفظه: { $count }.
file-too-large = يتجاوز «{ $name }» الحد الأقصى وهو { $limit } ميغابايت.
file-foreign = ليس «{ $name }» ملف مشروع Mindmap. لفتح خريطة من أداة أخرى استخدم «استيراد خريطة».
file-newer = حُفظ «{ $name }» بإصدار أحدث من Mindmap. أعد التحميل للتحديث ثم افتحه مجددًا.
file-damaged = الملف «{ $name }» تالف أو ناقص، وتعذّرت قراءته.
unsaved = لم يتم الحفظ.
saving = جارٍ الحفظ…
unsaved-full = مساحة تخزين هذا المتصفح ممتلئة أو محظورة. يمكنك متابعة العمل، وسيُستأنف الحفظ تلقائيًا حين تتوفر مساحة.
unsaved-newer = غيّر إصدار أحدث من Mindmap هذا المشروع في علامة تبويب أخرى. احتفظ بما استجدّ هنا، ثم أعد التحميل.
unsaved-erased = مُحي هذا المشروع في علامة تبويب أخرى. ما تراه هنا سيزول عند مغادرته.
project-keep-as-new = الاحتفاظ به كمشروع جديد
free-space = إخلاء مساحة
download-original = تنزيل البيانات الأصلية
opened-damaged = جزء من هذا المشروع تالف. هذه نسخة من كل ما أمكنت قراءته، والأصل لم يُمسّ.
opened-newer = حُفظ ذلك المشروع بإصدار أحدث من Mindmap، فتُرك كما هو، وهذا مشروع فارغ. أعد التحميل للتحديث ثم افتحه من قائمة المشاريع.
opened-unavailable = تعذّرت قراءة ذلك المشروع لأن مخزن هذا المتصفح لم يستجب. لم يُمسّ، وهذا مشروع فارغ.
conflict-copied = غيّرت علامتا تبويب مشروعًا بما تعذّر دمجه. حُفظت إحدى الصيغتين نسخةً مستعادة.
conflict-open = فتح النسخة
load-failed = تعذّر تحميل Mindmap. تحقق من اتصالك، ومن أن هذا المتصفح محدَّث ويسمح بتشغيل WebAssembly. عملك المحفوظ لم يُمَس.
crash-title = حدث خطأ ما
crash-body = توقف Mindmap بسبب خلل فيه. كل ما حُفظ ما زال في هذا المتصفح. ويضم الملف المنزَّل ما لم يُحفظ أيضًا، ويمكن فتحه من قائمة المشاريع.
crash-download = تنزيل عملي

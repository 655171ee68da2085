# Machine-translated from English.

share = { $count } में से { $own } कार्ड आपके शब्दों में
authorship = लेखकत्व और गतिविधि
authorship-report-hint = शिक्षक या संपादक के लिए प्रिंट करने लायक रिपोर्ट। इसमें आपका पूरा ड्राफ़्ट शब्दों के स्रोत के निशानों के साथ, और हर कार्ड अपने स्रोत वाक्य के साथ दिखता है।
authorship-name = आपका नाम (वैकल्पिक)
authorship-language = रिपोर्ट की भाषा
authorship-with-conversation = पूरी बातचीत शामिल करें
authorship-download = रिपोर्ट डाउनलोड करें
authorship-history = मैप कैसे बढ़ा
authorship-timeline = टाइमलाइन
authorship-step = चरण { $step } / { $count }
authorship-picture = इस चरण पर मैप
authorship-activity = गतिविधि
authorship-earlier = पहले का दिखाएँ
authorship-reading = इतिहास पढ़ा जा रहा है…
authorship-nothing = अभी तक कुछ नहीं हुआ। संदेश भेजें या कार्ड जोड़ें।
authorship-log = लॉग डाउनलोड करें
authorship-log-hint = अध्ययन के लिए: हर चरण JSON Lines में, आपके संदेशों और कार्डों के साथ।
authorship-logging = { $consent ->
        [usage] Writing Tools में दी गई आपकी सहमति के अनुसार, आपके चरण उसके अध्ययन लॉग में जाते हैं, बिना किसी टेक्स्ट के।
        [ai_output] Writing Tools में दी गई आपकी सहमति के अनुसार, आपके चरण उसके अध्ययन लॉग में जाते हैं, कोच के जवाबों और विचारों के साथ।
        [document] Writing Tools में दी गई आपकी सहमति के अनुसार, आपके चरण उसके अध्ययन लॉग में जाते हैं, आपके संदेशों, कार्डों और कोच के जवाबों के साथ।
       *[none] Writing Tools के अध्ययन लॉग में कुछ नहीं जाता।
    }

event-message = आपने लिखा
event-nudge = आपने कोच को इशारा दिया
event-reply = कोच ने जवाब दिया
event-stopped = आपने कोच को रोका
event-failed = कोच जवाब नहीं दे सका
event-proposed = { $detail ->
        [idea] कोच ने एक विचार सुझाया
        [link] एक लिंक जाँच में पास हुआ
        [nesting] एक नेस्टिंग जाँच में पास हुई
        [regroup] एक पुनर्गठन जाँच में पास हुआ
       *[card] एक कार्ड जाँच में पास हुआ
    }
event-refused = जाँच ने रोका: { $detail }
event-accepted = आपने स्वीकार किया
event-rejected = आपने अस्वीकार किया
event-dropped = अब संभव नहीं
event-reopened = फिर से फ़ैसला बाकी
event-card-added = कार्ड जोड़ा गया
event-card-edited = कार्ड के शब्द बदले गए
event-card-nested = कार्ड खिसकाया गया
event-card-deleted = कार्ड हटाया गया
event-link-added = लिंक जोड़ा गया
event-link-edited = लिंक बदला गया
event-link-deleted = लिंक हटाया गया
event-many-changes = { $detail } कार्ड और लिंक एक साथ बदले
event-undo = आपने एक चरण वापस लिया
event-redo = आपने एक चरण फिर से किया
event-level-set = स्तर { $detail } पर सेट किया गया

cause-wording = लेखक के हूबहू शब्द नहीं
cause-mirror = दोहराई गई बात लेखक के शब्दों से भटक गई
cause-evidence = लेखक के किसी वाक्य से पुष्टि नहीं हुई
cause-idea = इस स्तर पर कोच के विचारों की अनुमति नहीं
cause-repeat = पहले से मैप पर, प्रस्तावित या अस्वीकृत
cause-limit = एक बारी में बहुत ज़्यादा प्रयास
cause-invalid = मैप में ऐसा बदलाव संभव नहीं

report = लेखकत्व रिपोर्ट
report-draft-share = ड्राफ़्ट के { $count } में से { $own } शब्द Mindmap में टाइप किए गए या लेखक के अपने कार्डों से आए।
report-share = { $count ->
        [0] मैप में कोई कार्ड नहीं है।
       *[other] लेखक के अपने शब्दों वाले कार्ड: { $count } में से { $own }।
    }
report-pasted = चैट में चिपकाए गए पाठ से लिए गए कार्ड: { $count }।
report-copied = यह प्रोजेक्ट डेमो या किसी दूसरे की कॉपी के रूप में शुरू हुआ। दिन और समय में केवल उसके बाद का काम गिना गया है।
report-author = लेखक
report-days-worked = काम के दिन
report-days = { $count } दिन, { $first } – { $last }
report-time-worked = काम का समय
report-time = { $hours ->
        [0] { $minutes } मिनट
       *[other] { $hours } घं॰ { $minutes } मिनट
    }
report-no-ai = कोई AI शामिल नहीं था। जवाब अभ्यास कोच ने दिए, जो तय नियमों पर चलता है।
report-coach-practice = अभ्यास कोच (बिना AI)
report-coach-unrecorded = दर्ज नहीं
report-coach-none = किसी ने जवाब नहीं दिया
report-origins = शब्द कहाँ से आए
report-limits = यह रिपोर्ट क्या दिखा सकती है और क्या नहीं
report-shows = यह दिखाती है कि हर उद्धृत कार्ड के शब्द लेखक के संदेशों या ड्राफ़्ट में थे, और कौन-से कार्ड, लिंक और नेस्टिंग AI कोच से आए। ये लेबल Mindmap अपनी जाँच से लगाता है; AI कभी नहीं लगाता। कोच का कोई भी प्रस्ताव लेखक के स्वीकार किए बिना मैप पर नहीं आया।
report-cannot = यह नहीं दिखा सकती कि शब्द किसने टाइप किए, या वे कहीं और से (किसी दूसरे AI से भी) देखकर टाइप किए गए या नहीं। चिपकाए गए शब्द लेखक के अपने भी हो सकते हैं। कार्डों में चिपकाना, साइड चैट और पाँच मिनट से लंबे विराम नहीं गिने जाते। यह हस्ताक्षरित नहीं है, इसलिए साबित नहीं कर सकती कि यह पेज या इसकी प्रोजेक्ट फ़ाइल जाली नहीं है।
report-piece = ड्राफ़्ट
report-map = मैप
report-cards = कार्ड
report-structure = लिंक और नेस्टिंग
report-offered-structure = कोच द्वारा प्रस्तावित
report-source = स्रोत
report-count = संख्या
report-words = शब्द
report-message = संदेश { $number }
report-draft = ड्राफ़्ट, जैसा तब था
report-elsewhere = दूसरे प्रोजेक्ट का संदेश
report-overlap = कार्ड के { $current }% शब्द इस सुझाव से मिलते हैं; यह मेल अधिकतम { $peak }% रहा है।
report-levels = इस्तेमाल हुए स्तर
report-allowed = कोच क्या प्रस्ताव दे सकता था
report-turns = बारियाँ
report-level-0 = सिर्फ़ लेखक के संदेशों के शब्द
report-level-1 = सिर्फ़ लेखक के संदेशों और ड्राफ़्ट के शब्द
report-level-2 = अपने विचार, लिंक और नेस्टिंग भी, AI लेबल के साथ
report-level-3 = कोई भी शब्द; जो लेखक के नहीं थे उन पर AI लेबल
report-proposals = कोच के प्रस्ताव
report-kind = प्रकार
report-refusals = जाँच ने क्या रोका
report-reason = कारण
report-conversation = बातचीत
report-conversation-withheld = लेखक ने बातचीत शामिल नहीं की।
report-branch = शाखा { $number }
report-branch-deleted = लेखक ने यह शाखा मिटा दी।
report-writer = लेखक, संदेश { $number }, L{ $level } पर
report-nudge = लेखक ने बटन दबाकर कोच को इशारा दिया
report-coach = कोच
source-typed = लेखक का लिखा या बदला हुआ
source-quoted = लेखक के संदेशों से उद्धृत
source-pasted = चैट में चिपकाए गए पाठ से उद्धृत
source-drafted = लेखक के ड्राफ़्ट से उद्धृत
source-translated = लेखक का विचार, AI का अनुवाद
source-echoed = पहले कोच ने कहा, फिर लेखक ने
source-ai = AI का सुझाया
source-imported = फ़ाइल से इंपोर्ट किया गया
source-unmatched = बताए गए स्रोत से मेल नहीं
report-from-typed = Mindmap में टाइप किया या बोला गया
report-from-card = लेखक के अपने कार्डों से
report-from-outside = चिपकाया गया, या फ़ाइल से खोला गया
report-from-echoed = कोच के शब्दों का दोहराव
report-from-ai = AI के सुझाए या अनुवाद किए कार्डों से
report-from-unrecorded = यह दर्ज होने से पहले लिखा गया
structure-typed = लेखक का बनाया
structure-quoted = लेखक के संदेशों से प्रस्तावित
structure-pasted = चैट में चिपकाए गए पाठ से प्रस्तावित
structure-drafted = लेखक के ड्राफ़्ट से प्रस्तावित
structure-echoed = पहले कोच ने कहा, फिर लेखक ने
structure-ai = AI का सुझाया
structure-imported = फ़ाइल से इंपोर्ट किया गया
structure-unmatched = बताए गए स्रोत से मेल नहीं
report-kind-card = कार्ड
report-kind-idea = विचार
report-kind-link = लिंक
report-kind-nesting = नेस्टिंग
report-kind-regroup = पुनर्गठन
report-kind-arrangement = व्यवस्था
verdict-accepted = स्वीकृत
verdict-rejected = अस्वीकृत
verdict-dropped = अब संभव नहीं
verdict-pending = फ़ैसला बाकी
report-from-cited = दूसरे लेखक के, स्रोत से
source-cited = दूसरे लेखक के, स्रोत से
review = प्रोजेक्ट फ़ाइलों की समीक्षा
review-leave = मेरे प्रोजेक्ट पर लौटें
review-hint = शिक्षकों और शोधकर्ताओं के लिए। लेखकों की डाउनलोड की हुई प्रोजेक्ट फ़ाइलें चुनें या यहाँ छोड़ें। कुछ भी अपलोड नहीं होता, न आपके प्रोजेक्टों में जुड़ता है।
review-files = समीक्षा की फ़ाइलें
review-count = प्रोजेक्ट: { $count }
review-reading = पढ़ा जा रहा है… { $count } बाकी।
review-participants = participants.csv डाउनलोड करें
review-proposals = proposals.csv डाउनलोड करें
review-foreign = “{ $name }” Mindmap की प्रोजेक्ट फ़ाइल नहीं है।
review-incomplete = “{ $name }” पूरी नहीं पढ़ी जा सकी। जितनी पढ़ी गई, उतनी गिनी गई है।
review-no-work = “{ $name }” में डेमो या कॉपी से आए काम के सिवा कोई काम नहीं है।
review-repeat = “{ $name }” का एक प्रोजेक्ट छोड़ दिया गया, क्योंकि वह “{ $other }” में भी है।
review-who = नाम या कोड
review-days = दिन
review-time = समय
review-map = मैप के कार्ड
review-draft = ड्राफ़्ट के शब्द
review-own = अपने
review-outside = बाहरी
review-percent = { $percent }%
review-shares-hint = “बाहरी” यानी चिपकाया, फ़ाइल से खोला या स्रोत से उद्धृत। चिपकाया हुआ लेखक का अपना भी हो सकता है। “कोच” यानी कोच का सुझाया या उसका दोहराव। ये फ़ाइलें हस्ताक्षरित नहीं हैं।
review-back = सभी फ़ाइलें
review-position = { $count } में से { $number }
review-previous = पिछला
review-next = अगला
review-event-message = लेखक ने लिखा
review-event-nudge = लेखक ने कोच को इशारा दिया
review-event-stopped = लेखक ने कोच को रोका
review-event-accepted = लेखक ने स्वीकार किया
review-event-rejected = लेखक ने अस्वीकार किया
review-event-undo = लेखक ने एक चरण वापस लिया
review-event-redo = लेखक ने एक चरण फिर किया

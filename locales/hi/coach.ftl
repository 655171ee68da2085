# Machine-translated from English.

connect-title = Mindmap
connect-pitch = कोच के साथ खुलकर सोचिए और अपने ही शब्दों का मैप पाइए।
connect-launcher = अपने Writing Tools खाते से साइन इन करें, या अपना दस्तावेज़ साथ लाने के लिए Writing Tools के साइडबार से Mindmap खोलें।
connect-privacy = आपका काम इस ब्राउज़र में सहेजा जाता है। संदेश भेजने पर आपकी बातचीत, मैप और ड्राफ़्ट Writing Tools के ज़रिए AI को जाते हैं।
connect-waiting = Writing Tools से कनेक्ट हो रहा है…
sign-in = साइन इन करें
sign-in-no-storage = साइन इन के लिए साइट डेटा चाहिए, पर यह ब्राउज़र उसे ब्लॉक कर रहा है या इसमें जगह नहीं है।
disconnect = डिसकनेक्ट करें
account-connected = Writing Tools से कनेक्ट है।
account-none = साइन इन नहीं है।
denial-foreign = इस लिंक में दिया सर्वर Mindmap की यह कॉपी इस्तेमाल नहीं करती, इसलिए लिंक को अनदेखा किया गया। Writing Tools से Mindmap फिर खोलें या साइन इन करें।
denial-grant = इस लॉन्च लिंक की अवधि खत्म हो गई है या यह इस्तेमाल हो चुका है। Writing Tools से Mindmap फिर खोलें या साइन इन करें।
denial-stray = साइन इन में बहुत देर लगी या वह इस टैब में शुरू नहीं हुआ था। कृपया फिर से साइन इन करें।
denial-refused = Writing Tools ने आपको साइन इन नहीं किया। { $reason }
denial-unreachable = Writing Tools से संपर्क नहीं हो सका। कनेक्शन जाँचें, फिर Mindmap दोबारा खोलें या साइन इन करें।
document-title = Writing Tools से आपका दस्तावेज़
document-unnamed = बिना नाम का दस्तावेज़
document-changed = “{ $document }” अपने प्रोजेक्ट “{ $project }” के ड्राफ़्ट से अलग है। ड्राफ़्ट अपडेट करने पर भी पूर्ववत करने से पुराना लौट आता है।
document-brought = आप “{ $document }” लाए हैं। खुले प्रोजेक्ट “{ $project }” में पहले से काम है।
document-new = नया प्रोजेक्ट शुरू करें
document-update = ड्राफ़्ट अपडेट करें
document-use = इसे इस प्रोजेक्ट का ड्राफ़्ट बनाएँ
document-later = बाद में तय करें
document-waiting = Writing Tools से आया “{ $document }” इंतज़ार में है।
document-choose = चुनें कि क्या करना है
document-discard = इसे छोड़ दें

coach-badge-practice = अभ्यास कोच · बिना AI
coach-badge-writing-tools = Writing Tools · { $model }
coach-badge-custom = आपका मॉडल · { $model }
coach-badge-unset = कोई मॉडल नहीं चुना
coach-heading = कोच
coach-practice = अभ्यास कोच
coach-practice-hint = बिना AI। यह आपके ही वाक्यांशों का प्रस्ताव देता है और पहले से तय सवाल पूछता है। इस ब्राउज़र से बाहर कुछ नहीं जाता।
coach-writing-tools = Writing Tools
coach-writing-tools-hint = AI कोच, आपके Writing Tools खाते के ज़रिए।
coach-custom = आपका अपना मॉडल
coach-custom-hint = कोई भी OpenAI-संगत सर्वर, होस्ट किया हुआ या इसी कंप्यूटर पर।
server-presets = प्रीसेट
server-address = पता
server-model = मॉडल
server-key = API कुंजी
server-key-hint = वैकल्पिक। यह टैब बंद होने पर मिट जाती है
server-transport = ट्रांसपोर्ट
server-context = कॉन्टेक्स्ट (टोकन)
transport-responses_tools = टूल के साथ Responses (बड़े मॉडल)
transport-chat_json = JSON के साथ Chat (छोटे मॉडल)
flaw-address = पता http:// या https:// से शुरू होना चाहिए और उसमें स्पेस, पासवर्ड या क्वेरी नहीं होनी चाहिए।
flaw-model = मॉडल का नाम लिखें।
flaw-model-listed = सर्वर मिल गया। अब उसका कोई मॉडल चुनें, जैसे { $model }।
flaw-context = कॉन्टेक्स्ट { $least } से { $most } टोकन के बीच होना चाहिए।
trial = कनेक्शन जाँचें
trial-message = नमस्ते। मुझे अपने निबंध के बारे में सोचना है।
trial-running = मॉडल से पूछा जा रहा है। इस कंप्यूटर के मॉडल को एक मिनट लग सकता है…
trial-passed = सब ठीक है: मॉडल ने जवाब दिया।

notice-signed-out = कोच से बात करने के लिए साइन इन करें। आपका काम और संदेश सुरक्षित हैं।
notice-launch-again = आपका लॉन्च खत्म हो गया है, इसलिए अध्ययन का लॉग रुक गया है। Writing Tools से Mindmap फिर खोलें। आपका काम सुरक्षित है।
notice-barred = इस खाते को AI इस्तेमाल करने की अनुमति नहीं है, इसलिए भेजना बंद है। आप अब भी स्वीकार, अस्वीकार, बदलाव और एक्सपोर्ट कर सकते हैं।
notice-unset = सेटिंग में अपने मॉडल का सेटअप पूरा करें, या वहीं अभ्यास कोच चुनें।
allowance-resets = यह { $time } पर रीसेट होगा।
allowance-nearing = आपका 80% या उससे ज़्यादा AI कोटा इस्तेमाल हो चुका है। { $resets }
allowance-fallback = आपका AI कोटा खत्म हो गया है, इसलिए एक छोटा मॉडल जवाब दे रहा है। { $resets }
allowance-substituted = आपका AI कोटा खत्म हो गया है, इसलिए छोटा मॉडल { $model } जवाब दे रहा है। { $resets }
allowance-blocked = AI कोटा दोबारा मिलने तक कोच रुका हुआ है। { $resets }
model-substituted = सामान्य मॉडल की जगह { $model } जवाब दे रहा है।
unseen = जगह की कमी से कोच यह नहीं देख सकता: { $list }।
unseen-and = { $first } और { $second }
unseen-messages = { $count ->
        [one] आपका पहला संदेश
       *[other] आपके पहले { $count } संदेश
    }
unseen-cards = { $count ->
        [one] एक कार्ड (दिखाने के लिए उसे चुनें)
       *[other] { $count } कार्ड (जो दिखाने हों, उन्हें चुनें)
    }
unseen-draft-words = { $count ->
        [one] आपके ड्राफ़्ट का एक शब्द
       *[other] आपके ड्राफ़्ट के { $count } शब्द
    }
unseen-message-words = { $count ->
        [one] आपके संदेश का आखिरी शब्द
       *[other] आपके संदेश के आखिरी { $count } शब्द
    }

failure-details = विवरण
failure-unknown = कोच जवाब नहीं दे सका। आपका संदेश सुरक्षित है।
failure-offline = आप ऑफ़लाइन हैं। आपका संदेश सुरक्षित है; ऑनलाइन होने पर फिर कोशिश करें।
failure-unreachable = Writing Tools से संपर्क नहीं हो सका। कनेक्शन जाँचकर फिर कोशिश करें।
failure-timed-out = कोच को जवाब देने में बहुत देर लगी। आपका संदेश सुरक्षित है।
failure-signed-out = कोच के जवाब से पहले आप साइन आउट हो गए। साइन इन करके फिर कोशिश करें।
failure-not-permitted = इस खाते को AI इस्तेमाल करने की अनुमति नहीं है।
failure-service = खराबी AI सेवा में है, आपके खाते में नहीं। बाद में कोशिश करें या Writing Tools के संचालक को बताएँ।
failure-configuration = Mindmap की इस कॉपी में ऐसा मॉडल या विकल्प सेट है जिसकी सेवा अनुमति नहीं देती। इसके संचालक को बताएँ।
failure-allowance = आपका AI कोटा खत्म हो गया है। { $resets }
failure-shared-allowance = सभी लेखकों का साझा AI कोटा खत्म हो गया है। { $resets }
failure-busy = AI सेवा व्यस्त है। थोड़ा रुककर फिर कोशिश करें।
failure-server = AI सेवा में गड़बड़ी हुई। थोड़ी देर में फिर कोशिश करें।
failure-rejected = AI सेवा ने अनुरोध लेने से मना कर दिया।
failure-cut = जवाब पूरा होने से पहले कट गया।
failure-incomplete = जवाब पूरा होने से पहले जगह खत्म हो गई।
failure-in-branch = “{ $name }” में जवाब नहीं आया। { $reason }
failure-filtered = AI सेवा के कॉन्टेंट फ़िल्टर ने जवाब रोक दिया। अपनी बात दूसरे ढंग से कहकर देखें।
failure-unreadable = मॉडल का जवाब ऐसे रूप में नहीं था जिसे Mindmap पढ़ सके।
failure-own-unreachable = { $address } से कोई जवाब नहीं मिला। जाँचें कि सर्वर चल रहा है और इस पेज के अनुरोधों की अनुमति देता है (CORS)।
failure-own-key = सर्वर ने API कुंजी नहीं मानी, या उसे कुंजी चाहिए। इसे सेटिंग में डालें; कुंजी टैब बंद होने तक ही रहती है।
failure-own-credit = आपकी API कुंजी वाले खाते में क्रेडिट नहीं है।
failure-own-not-found = { $address } पर “{ $model }” मॉडल या यह ट्रांसपोर्ट उपलब्ध नहीं है। मॉडल और ट्रांसपोर्ट जाँचें, और देखें कि पते के अंत में /v1 हो।
failure-own-too-long = अनुरोध इस मॉडल के लिए बहुत लंबा था। सेटिंग में कॉन्टेक्स्ट घटाएँ, या सर्वर को बड़े कॉन्टेक्स्ट के साथ चलाएँ।

practice-opening = { $variant ->
        [0] आप क्या चाहते हैं कि पढ़ने के बाद पाठक सोचे या करे? एक कच्चा-सा वाक्य काफ़ी है।
        [2] एक पूरा वाक्य लिखकर देखिए, चाहे कच्चा ही हो। अपने विषय के बारे में अभी आपकी क्या राय है?
        [4] इसमें आपकी दिलचस्पी शुरू कैसे हुई?
       *[other] आप किस बारे में लिख रहे हैं, और उसकी कौन-सी बात आपके मन में घूम रही है?
    }
practice-turned-back = मुझमें AI नहीं है, इसलिए मैं न सवालों के जवाब दे सकता हूँ, न आपके लिए लिख सकता हूँ। आपका अपना सबसे अच्छा जवाब क्या होगा?
practice-which-matters = यहाँ बहुत कुछ है, और मैंने उसमें से थोड़ा ही सामने रखा है। अगर सिर्फ़ एक बात रखनी हो, तो वह कौन-सी होगी?
practice-still-true = ये आपके अपने वाक्य हैं। इन्हें दोबारा पढ़कर आप क्या बदलना चाहेंगे?
practice-about = { $variant ->
        [0] “{ $words }” पढ़कर पाठक क्या करे, आप क्या चाहेंगे?
       *[1] आपने कहा, “{ $words }”। आपको ऐसा क्यों लगता है?
        [2] “{ $words }” का कोई असली उदाहरण क्या होगा?
        [3] “{ $words }” से कौन असहमत होगा, और वह क्या कहेगा?
        [4] मान लीजिए पाठक “{ $words }” से सहमत है। इससे क्या नतीजा निकलता है?
        [5] “{ $words }” में सबसे अहम शब्द कौन-सा है, और उससे आपका क्या मतलब है?
    }
practice-beneath = { $variant ->
        [0] किस बात से “{ $words }” पर आपकी राय बदल सकती है?
       *[1] “{ $words }” वाली बात आपके लिए क्यों मायने रखती है?
        [2] “{ $words }” कहते समय आप क्या मानकर चल रहे हैं?
        [3] “{ $words }” का खयाल आपको पहली बार कब आया?
        [4] “{ $words }” वाली बात कहाँ जाकर सच नहीं रहती?
        [5] “{ $words }” के बारे में आपने अब तक क्या नहीं कहा?
    }
practice-between = { $variant ->
        [0] पाठक के सामने क्या साबित करना ज़्यादा मुश्किल होगा, “{ $words }” या “{ $other }”?
       *[1] आपने ऐसा क्या देखा है जो “{ $words }” को “{ $other }” से जोड़ता है?
        [2] “{ $other }” के अलावा और किस बात का “{ $words }” पर असर पड़ता है?
        [3] अगर “{ $other }” वाली बात सच न रहे, तो क्या बदलेगा?
        [4] “{ $words }” का सबसे ज़्यादा असर किस पर पड़ता है, और कैसे?
        [5] “{ $words }” से “{ $other }” तक पहुँचने के लिए पाठक को कौन-सी कड़ी चाहिए?
    }
practice-apart = “{ $words }” का “{ $other }” से क्या संबंध है? दोनों को “क्योंकि” या “लेकिन” जैसे शब्द से जोड़कर एक वाक्य में लिखिए, फिर मैं लिंक का प्रस्ताव दे सकूँगा।
practice-missing-from = “{ $words }” के नीचे की बातों में सबसे वज़नदार कौन-सी है, और क्या छूट रहा है?
practice-which-parts = “{ $words }” के अंदर कौन-से कार्ड होने चाहिए? उन्हें कोलन के बाद लिखिए, जैसे “इन्हें बनाएँ: पहला, दूसरा, तीसरा”।

<?xml version="1.0" encoding="UTF-8"?>
<comments>
<comment kind="anecdote"><author>Dewitt</author><url>http://forum.anglerdepot.ru/member.php?u=88213</url><text>This morning my nephew fed my car keys to the toaster to learn whether they come out 
crispy. Whole kitchen smells now. Nothing to do with your post but somebody had to hear it lol</text></comment>
<comment kind="anecdote"><author>Fawn</author><text>We drove to the lake Sunday and a goose stole my husbands sandwich, then came back for the napkin. He refuses to eat outdoors since. Totally off topic I know!</text></comment>
<comment kind="anecdote"><author>Shelton</author><url>https://tinyurl.com/4kd8wv2n</url><text><![CDATA[My coworker put her phone in the office freezer to see if the battery lasts longer. It is now 
a very expensive ice cube and she blames me. Unrelated, sorry, just needed to share.

Here is my site ... <a href="https://fonefixdirect.net">screen replacement</a>]]></text></comment>
<comment kind="anecdote"><author>wholesale jerseys</author><url>http://www.jerseybarnoutlet.top</url><text>Yesterday our neighbor's parrot learned the sound of my doorbell and I walked to the door 
eleven times. Anyhow that has zero relation to your article, have a nice day.</text></comment>
<comment kind="anecdote"><author>Toby</author><text>my grandma just beat the entire family at bowling wearing slippers, then asked to be driven home because it was boring. completly off subject but i had to tell somone</text></comment>
<comment kind="anecdote"><author>Maybelle</author><url>http://maybelle-sews.weebly.com</url><text>Our cat sat on the remote last night and ordered a boxing match for 60 dollars. She didn't even watch. I realise it is not the topic here, forgive me LoL</text></comment>
<comment kind="anecdote"><author>Garland</author><text>So my uncle tried to return a ladder he borrowed in 1998 and the people had moved twice. He left it with the new owners anyway. No idea why I am telling this here</text></comment>
<comment kind="anecdote"><author>air fryer deals</author><text>Went for a haircut today and the barber fell asleep halfway, so now I have one summer side and one winter side. Entirely unrelated but the internet should know.</text></comment>
<comment kind="anecdote"><author>Lamont</author><url>https://lamontpierce.livejournal.com/1482.html</url><text>At the zoo last week my little daughter waved at a llama and it spat on the man behind us. She now thinks she has powers. Way off topic but I can't stop laughing</text></comment>
<comment kind="anecdote"><author>Corinne</author><text>I locked myself out this morning in a bathrobe and the locksmith turned out to be my old maths teacher. He asked if I still can't do fractions. 
anyway, good blog</text></comment>
<comment kind="anecdote"><author>robot vacuum review</author><url>https://cleanbotpicks.com</url><text><![CDATA[My son buried my wallet in the sandpit so that a money tree would grow. We dug for three hours. 
He wants to try with the passport next. Has no bearing on this post, I know.

Check my web blog <a href="https://cleanbotpicks.com/best">robot vacuum review</a>]]></text></comment>
<comment kind="anecdote"><author>Tamsin</author><text>On the bus today a man was peeling a whole pineapple with a library card and 
nobody said a word. I keep thinking of it. Sorry, off-topic, nice site.</text></comment>
<comment kind="anecdote"><author>Burl</author><url>https://t.ly/Zk3vB</url><text>my roommate washed his laptop keyboard in the dishwasher becuase a video told him to. It is very clean and very dead. not related to the article at all haha</text></comment>
<comment kind="anecdote"><author>Sherrie</author><url>http://sherriecooks.bravesites.com</url><text>Took the kids camping and a raccoon unzipped the tent, looked at us, and zipped nothing 
back. My youngest hasn't slept with the light off since. This is so off topic, oops!</text></comment>
<comment kind="anecdote"><author>kitchen remodel cost</author><url>https://hearthlinekitchens.com/cost-guide</url><text>A funny thing, my dad shouted at the self checkout so long that it gave him a discount. He is telling everyone at church. Not about your subject but there you go.</text></comment>
<comment kind="anecdote"><author>Quentin</author><text>Last nite I dreamt I was a vending machine and woke up with a coin in my hand. My wife wont discuss it. Irrelevant to this page, just putting it out there</text></comment>
<comment kind="anecdote"><author>Bettye</author><url>https://bettyeknits.site123.me</url><text>Our mailman delivered a live box of crickets meant for number 14 and my husband opened it in the car. We sold the car. I know, totally off the subject!</text></comment>
<comment kind="anecdote"><author>mens leather jackets</author><url>http://hideandrivet.com/men</url><text>Today my boss called a meeting to announce there would be fewer meetings, it ran two 
hours. I was reading your site under the table the whole time.</text></comment>
<comment kind="anecdote"><author>Loretta</author><text>My niece put lipstick on the dog before the vet appointment and the vet wrote it in the file as a symptom. Has nothing to do with anything here, I just had to type it somewhere.</text></comment>
<comment kind="anecdote"><author>Cedric</author><url>https://v.gd/m2Lq8x</url><text>My brother bet me ten bucks he could throw a watermelon over the garage. We now need a new 
skylight. Completely unrelated to this, but nobody at home is speaking to me.</text></comment>
<comment kind="anecdote"><author>massage chair sale</author><text>Grandpa mistook the hand sanitizer for hair gel at a wedding and was the cleanest man in the photos. Off topic, yes, but it brightened my week.</text></comment>
<comment kind="anecdote"><author>Winifred</author><url>http://winifredsgarden.webnode.page</url><text>I waved back at someone in the supermarket today who was waving at the person behind me, so I kept my arm up and bought the top shelf olives. Unrelated, I no.</text></comment>
<comment kind="anecdote"><author>phone case wholesale</author><url>http://casecratebulk.com</url><text>While I was in the shower my toddler mailed my earbuds through the floor vent one by one. The heating now plays podcasts. Entirely off topic but had to share!</text></comment>
<comment kind="anecdote"><author>Polly</author><url>http://pollyandpaws.ucoz.net</url><text><![CDATA[Our goldfish jumped in my tea this afternoon. Both are fine, the tea was cold. My 
mother says it means a visitor is coming. Not on topic I'm afraid!

my homepage :: <a href="http://aquanookfilters.com">aquarium filters</a>]]></text></comment>
<comment kind="anecdote"><author>Jolene</author><text>Spent twenty minutes looking for my glasses using the flashlight on the phone I was also looking for. thats my day so far. anyway nice blog</text></comment>
<comment kind="anecdote"><author>best mattress for back pain</author><url>https://slumberverdict.com/back</url><text>My aunt brought her own chair to the cinema and they let her in with it. She is 81 and fears nothing. This is miles off topic but I wanted somebody to know.</text></comment>
<comment kind="anecdote"><author>Candace</author><text>Sο my nеighbour mοwed his lаwn at 5 am drеssed as a pіrate and nοbody knоws 
why. Tοtally unrеlated, just hаd to tеll someοne.</text></comment>
<comment kind="anecdote"><author>Hattie</author><text>The kids taught our smart speaker to call me Captain Soup and I can't change it back. It said so in front of the plumber. LOL sorry, wrong place for this</text></comment>
<comment kind="anecdote"><author>Lenora</author><text>We had a power cut Tuesday and my teenager asked how to charge the candles. I am still 
recovering. Doesn't relate to your post in the slightest, sorry!</text></comment>
<comment kind="anecdote"><author>cheap car insurance quotes</author><url>http://quotepelican.com</url><text>A pigeon rode the elevator with me to the sixth floor today and got out like he works there. Nobody believes me. Off topic but I needed it on record.</text></comment>
<comment kind="anecdote"><author>Waylon</author><url>http://waylontrucks.angelfire.com</url><text>my dog ate half a birthday cake and then had the nerve to beg at dinner. the vet just 
laughed. not the subject of this website i know but man what a week</text></comment>
<comment kind="anecdote"><author>Jasper</author><url>https://s.id/1Zq4K</url><text>I sneezed so hard at the dentist that the chair reclined by itself. The nurse had to leave the room. Irrelevant, but who else can I tell</text></comment>
<comment kind="anecdote"><author>yoga teacher training bali</author><url>http://lotusridgeytt.com</url><text>Funny story, I took the wrong suitcase at the airport and it was full of trumpets. The owner got my laundry. No link to your topic at all but enjoy.</text></comment>
<comment kind="anecdote"><author>travel insurance compare</author><text>My cousin tried to iron his shirt while wearing it ten minutes before a job interview. He got the job and a 
triangle shaped mark. I know it's not relevant here!</text></comment>
<comment kind="anecdote"><author>Virgil</author><url>http://virgilsbarn.tripod.com/index.html</url><text>Yesterday a squirrel got in the church during choir practice and we finished the hymn 
standing on the pews. Best we ever sounded. Apologies for going off topic.</text></comment>
<comment kind="anecdote"><author>baby monitor reviews</author><url>https://cribwatchguide.com</url><text>My twins swapped name tags at daycare and I only noticed at bath time. Please dont tell my wife. It's got nothing to do with this blog post obviously.</text></comment>
<comment kind="anecdote"><author>Dolly</author><url>https://dollymakes.blogspot.com</url><text>i put salt insted of sugar in the school bake sale muffins and they sold out first. what does that say about this town. anyways off topic, bye</text></comment>
<comment kind="anecdote"><author>Corey</author><url>https://linktr.ee/coreydeals88</url><text>A kid at the park told me I look like his dead hamster, in a nice way. Been thinking about it since Monday. Completely beside the point of your article.</text></comment>
<comment kind="anecdote"><author>Wilma</author><url>http://wilmasrecipes.webs.com</url><text>My husband has been watering a plastic fern for two years and I havent the heart to 
say. Today he told guests it is thriving. Off topic, I just needed to get it out.</text></comment>
<comment kind="anecdote"><author>portable generator</author><url>http://wattmule.com/portable</url><text>Last weekend we went to pick apples and my son came home with one apple and somebody 
else's shoe. Still no idea. It is off topic, I am aware, have a good one!</text></comment>
<comment kind="anecdote"><author>Maxine</author><url>https://tiny.cc/8rwqvz</url><text>Got stuck in a revolving door with a nun and a cello this morning. We are all friends now. I know this isn't what the post is about but what a day</text></comment>
<comment kind="anecdote"><author>heated blanket</author><url>https://snugwatt.shop</url><text>My grandson asked if I knew any dinosaurs personally and when I said no he looked so let 
down I said one. Now he wants to meet him. Not related, just sharing.</text></comment>
<comment kind="anecdote"><author>Britney</author><text>omg so my sister dyed her hair green by acident the night before her drivers license photo, 
thats ten years of green. totaly off topic but i cant keep it in</text></comment>
<comment kind="anecdote"><author>Dwight</author><url>http://dwightsworkshop.000webhostapp.com</url><text>Backed my truck into my own mailbox today for the third time this year. The mailman left a note that just said again? Nothing to do with your site, carry on.</text></comment>
<comment kind="anecdote"><author>best vpn 2025</author><url>https://tunnelrank.com</url><text>My flatmate labelled every egg in the fridge with a name and now none of us can bring 
ourselves to cook Gerald. Way off topic, sorry, great blog.</text></comment>
<comment kind="anecdote"><author>Rhoda</author><text>At my cousins wedding the ring bearer swallowed a button and announced it during the vows. 
Everyone's fine. I realize this is the wrong website for this story.</text></comment>
<comment kind="anecdote"><author>Tessa</author><url>http://tessawanders.travellerspoint.com</url><text>Went to the beach and a seagull flew off with my bus pass, so somewhere there is a bird riding 
the 42 for free. Entirely off subject but I had to vent!</text></comment>
<comment kind="anecdote"><author>protein bars bulk</author><text>I told my daughter the ice cream van plays music when it has run out, and today she 
told her whole class. The school rang. Off topic I know, lol</text></comment>
<comment kind="anecdote"><author>Lucile</author><text>The man next door has started taking his tortoise for walks and today they were overtaken by a leaf. No connection with the above, it merely amused me.</text></comment>
<comment kind="anecdote"><author>pdf converter free</author><url>https://flipdocs.app</url><text>Our office printer started working the moment the repair man walked in and stopped when he left. We've asked him to move in. Unrelated to your post but it's been a long day.</text></comment>
<comment kind="anecdote"><author>Hank</author><url>http://hanksbaitshop.freeforums.net/user/12</url><text>Caught a boot while fishing Saturday, and on Sunday the other one. They fit. That's all, 
I know it has nothing to do with this page.</text></comment>
<comment kind="flattery"><author>cheap roof coating</author><url>http://sealtightroofpros.net/elastomeric/</url><text>Such a fastidious piece of writing, every one of its paragraph is stuffed by 
nice data and I am genuinely cheerful to have land on this weblog.</text></comment>
<comment kind="flattery"><author>Lorna</author><text>Remarkable stuff, this web site is in fact a treasure in favor of all internet viewers.</text></comment>
<comment kind="flattery"><author>keto gummies reviews</author><url>https://trimvexa-gummies.webflow.io/</url><text>Yoou have an amazjng hand for laying out the subject matter. I came wkth zero knowhow and go awaay loaded with useful informatioon, kudos to the admin.</text></comment>
<comment kind="flattery"><author>payday advance no fax</author><url>http://quickbridgecash.info</url><text><![CDATA[I take enormous pleasure from the way you unfold your ideas on this website. Each and every article feels like a present for the intellect.

Feel welcome at my homepage :: <a href="http://quickbridgecash.info/apply">payday advance no fax</a>]]></text></comment>
<comment kind="flattery"><author>먹튀검증</author><url>https://mtguard-119.com/</url><text>Тhis weЬlog giνes quаlity bаsed сontent and eхtra stuff besides, I аm truly grаteful to the hоlder of suсh a ѕite.</text></comment>
<comment kind="flattery"><author>Royce</author><text>Wonderful goods here, stay up the posting!</text></comment>
<comment kind="flattery"><author>free gems generator 2024</author><url>http://gemdropper.blogspot.com</url><text>Magnificent submit! You have grasp the topic from both its ends and explained the whole lot in a manner even a newbie be capable of simply know it.</text></comment>
<comment kind="flattery"><author>Hildegard</author><url>http://wiki.tervuna.org/index.php/User:HildegardPaz</url><text>What a enjoyment to discover somebody on the net who really is aware of the issue. More folks must 
learn this facet. Your reputation ought to be ten times 
wider, you certainly own the talent.</text></comment>
<comment kind="flattery"><author>vps murah</author><url>https://awanserverku.id/vps</url><text>{Superb|Terrific|Fastidious} {article|post|piece of writing}, it {cleared|removed} all my {doubts|confusions} and I {shall|will} revisit your {weblog|web page} before the week is over.</text></comment>
<comment kind="flattery"><author>lumbrexa.com</author><text>Heya, I discovered your content by a lucky mistake and stayed 2 hours. Very helpful info, specifically the closing phase, I maintain such things a great deal.</text></comment>
<comment kind="flattery"><author>Tawanna</author><url>https://bit.ly/3xQv7Lr</url><text>Thankks for thiis auspicious article. It has been a leisure to glance throuhg and I 
stay ahead too more agreeable posts oof yours.</text></comment>
<comment kind="flattery"><author>kasyno online</author><text>Here is a blog which educates and amuses in the same breath, a thing seldom met 
these days. Too few men and women talk intelligently 
regarding this matter.</text></comment>
<comment kind="flattery"><author>buy instagram followers cheap</author><url>http://boostagramo.net/packages</url><text>Its a enormous post on the topic of the subject, fully defined from top to toe. Carry on it 
all the time, the web people needs you.</text></comment>
<comment kind="flattery"><author>cbd oil for dogs</author><url>https://pawcalmdrops.shop</url><text><![CDATA[Valuable facts, neatly served. I shall be a common visitor of this web site for an extended while.

Also stop at my page; <a href="https://pawcalmdrops.shop/hemp">cbd oil for dogs</a>]]></text></comment>
<comment kind="flattery"><author>Jeannine</author><text>Ԍreat artiсle, ехactly the ѕort of infоrmation whiсh ought to traνel аround the 
wеb. Ꭲhank you for sһaring іt with us.</text></comment>
<comment kind="flattery"><author>nhà cái uy tín</author><url>https://keovang68.vip/</url><text>Appreciate it, plenty of forum posts!</text></comment>
<comment kind="flattery"><author>Alphonso</author><url>http://alphonsokerr.wixsite.com/notes</url><text>The clearness of this put up is simply spectacular, anyone would suppose you are an professional 
upon the field. One thousand thank yous and do continue such gratifying labor.</text></comment>
<comment kind="flattery"><author>Mauricio</author><text>Very soon all the blogging users will be speak about this website, owing to it's pleasant 
articles and it's fastidious reviews.</text></comment>
<comment kind="flattery"><author>ทางเข้าสล็อต</author><url>https://pgmangkorn99.co</url><text>I every time was in search for a paragraph like this one, and at the moment I have got it 
at this place. Genuinely amazing designed for me and also my mates.</text></comment>
<comment kind="flattery"><author>replica watches</author><url>http://swissmirrortime.ru</url><text>Outstanding write-up. You made several first rate factors there and the majority of individuals will go together with your viewpoint, me included.</text></comment>
<comment kind="flattery"><author>tarot gratis amor</author><url>https://lunaytarot.es/tirada</url><text>I am no longer certain from where you fetch all this info, however it is terrific. It arrived just in time for my mission and saved me much studying.</text></comment>
<comment kind="flattery"><author>Barney</author><url><![CDATA[http://ask.quorvo.net/index.php?qa=user&qa_1=barney77]]></url><text>Whoa, excelent weblog! Such an quantity of helpfull material in one 
place, a lot of persons are huntting round for it and 
you hand it out for nothing.</text></comment>
<comment kind="flattery"><author>hair regrowth serum</author><url>https://follivane.com/</url><text><![CDATA[Your writing taste has amazed me from the first row. Quite great article, quite great 
website, quite great everything.

Look in on my web-site <a href="https://follivane.com/shop">hair regrowth serum</a>]]></text></comment>
<comment kind="flattery"><author>Ines</author><text>Truly fruitful post for me, keep these types coming.</text></comment>
<comment kind="flattery"><author>Gustavo</author><url>https://www.pinboardly.net/gustavo_rehm</url><text>I have been exploring the internet for a considerable stretch today and nothing was so attention-grabbing as 
this. Had all webmasters your standard, the net would be a much more helpful neighbourhood. Beautiful value enough, in my view, and the author deserves a applause from each person who passes by. I have been reading weblogs in this sort of house for nine years, 
some good and some less good, so I possess a excellent uncanny nose for the real thing. 
I will for sure not disregard this web site and will provide it a glance on a relentless basis, together with my whole family and the colleagues.</text></comment>
<comment kind="flattery"><author>mold removal near me</author><text>Informative and well thought-out. The information you supply is worth every bodys attention, where might I learn extra?</text></comment>
<comment kind="flattery"><author>pokemon go spoofer ios</author><url>https://spoofwalker.netlify.app</url><text>Awesomee issues here. I feel very satisfied too peer this article and am taking a look forwad for the subsequent onne.</text></comment>
<comment kind="flattery"><author>Leonie</author><url>http://leoniebrandt.jimdofree.com</url><text><![CDATA[It's tough to come by experienced people in this particular area, yet your post sounds like one of them wrote it. Many thanks!

my blog post :: <a href="http://schlankformel24.de">abnehmen ohne sport</a>]]></text></comment>
<comment kind="flattery"><author>ordrevia.net</author><url>http://ordrevia.net</url><text>Hello to every single one, the stuff existing on this web page are actually awesome for peoples knowledge. Well, hold up the nice job fellows.</text></comment>
<comment kind="flattery"><author>Wilburn</author><text>I could not go away your site without to say how extremely I loved the usual information 
a person offers here for his guests.</text></comment>
<comment kind="flattery"><author>situs togel resmi</author><url>https://angkajitu4d.lol/</url><text>Incredible quite a lot of superb facts. You revealed it adequately!</text></comment>
<comment kind="flattery"><author>Darrin</author><url>https://forum.motorvane.com/profile/darrinloch</url><text>Ӏ likе the hеlpful infо you put іn every onе of these artiϲles. Surelу I will lеarn plentу of new stսff right here, bеst of luсk with the follоwing!</text></comment>
<comment kind="flattery"><author>forex robot download</author><text><![CDATA[A individual must lend real effort to make such severely good posts. This was my very first frequent of your 
web page and the analysis left me surprised.

Review my homepage: <a href="http://pipmachina.com">forex robot download</a>]]></text></comment>
<comment kind="flattery"><author>location voiture marrakech</author><url>https://atlasroulez.ma</url><text>This piece of writing presents a clear thought to the fresh users of blogging, that 
in fact how the running of a site must be done.</text></comment>
<comment kind="flattery"><author>testosterone booster</author><url>http://virilmaxx.org/reviews</url><text>Thanks , I havve just been on the lookout for facts approximately this topic and yours are the 
greatest I came uppon. But whatt about the conclusion, is the supply positive?</text></comment>
<comment kind="flattery"><author>Philomena</author><text>I read the complete post twice concerning the likeness of latest and preceding things, 
it's a remarkable one and gave me much experience.</text></comment>
<comment kind="flattery"><author>1xbet promo code</author><url>https://promokodbet.site/en</url><text>Nicely voiced, with thanks. Loads of content.</text></comment>
<comment kind="flattery"><author>limo hire sydney</author><url>http://harbourstretch.com.au</url><text>Your mode of telling the whole thing inside this paragraph is genuinely good, all can effortlessly be aware of it with no teacher.</text></comment>
<comment kind="flattery"><author>купить диплом</author><url>http://diplom-gosznak77.ru</url><text>Pretty component of content. I simply stumbled onto the weblog and wish to assert that I acquire in fact loved account of it. Your augment will have my subscription.</text></comment>
<comment kind="flattery"><author>Noel</author><url>https://noelvance.tumblr.com</url><text>Spot onn with all of it. Thiss web site deserves a greeat deal more consideration and 
I'll probaly be back to see the rest.</text></comment>
<comment kind="flattery"><author>teeth whitening kit</author><url>https://brightlume.store/kit</url><text>You appear to comprehend so much on this, as though the manual was written by you. Apart from 
wanting a few percent more pictures, it is an excellent read 
and I'll certainly return.</text></comment>
<comment kind="flattery"><author>agen bola terpercaya</author><url>http://bolasakti303.org</url><text><![CDATA[Highly energetic blog, I liked that bit a lot. Is a second part in the 
making?

Also visit my weblog <a href="http://bolasakti303.org/daftar">agen bola terpercaya</a>]]></text></comment>
<comment kind="flattery"><author>klimaanlage kaufen</author><text>Ηello collеagues, a wondеrful piесe of wrіting and good аrguments сommented аt this 
plaсe, I am aсtually enјoying by all оf it.</text></comment>
<comment kind="flattery"><author>Horace</author><url>https://gravatar.com/horacewimble</url><text>Hurrah, at last a website from which I be able to really take helpful facts concerning my studies and also my know-how. Thanks admin.</text></comment>
<comment kind="flattery"><author>roblox executor no key</author><url>https://bloxinjector.pages.dev</url><text>I got so much out of this fantastic read that every little bit is now stored in my brain. You've been book marked for the future things you post.</text></comment>
<comment kind="flattery"><author>detox tea</author><url>http://purelyleafdetox.com</url><text>Keep thiss going, grdat job on the website!</text></comment>
<comment kind="flattery"><author>Annett</author><url>http://wiki.modelrailhub.net/wiki/Ten_Tips_For_Cheaper_Insurance</url><text><![CDATA[An intriguing discussion such as this one merits a comment. You should publish extra about the 
issue, as generally people are too shy for such topics. All the best!!

Stop by my site: <a href="http://coverfinch.com/auto">low cost car insurance</a>]]></text></comment>
<comment kind="flattery"><author>ремонт квартир под ключ</author><url>https://remstroy-uyut.ru/ceny</url><text>Everything is very open here, with a precise clarification for the challenges. A extremely 
useful website, my thanks for the sharing of it.</text></comment>
<comment kind="flattery"><author>lash extensions course</author><url>https://flutteracademy.co/enrol</url><text>Greetings! Very useful advice inside this particular post. Small modifications produce the largest outcomes, and you have proved it once 
again for all your readers.</text></comment>
<comment kind="flattery"><author>casino en ligne fiable</author><url>http://jackpotgaulois.fr</url><text>Hi there, I foud this article impresive and full of pleassant urging, my 
contacts all recieved it from me by email already.</text></comment>
<comment kind="flattery"><author>Otis</author><text>If somebody desires expert view on the topic of anything, I propose him/her pay a quick visit this weblog, since here is the pleasant job done.</text></comment>
<comment kind="flattery"><author>zentrafit.shop</author><url>https://zentrafit.shop</url><text>I do trust all of the concepts you have introduced. They're very convincing and can definitely function. Only the posts are too brief for novices, may you lengthen them a little?</text></comment>
<comment kind="flattery"><author>Delphine</author><text>Ꮤhat a dаta of un-ambiguіty! Ρrecious fаmiliarity iѕ preserνed in 
eaсh line of thіs blog.</text></comment>
<comment kind="flattery"><author>Cornell</author><url><![CDATA[http://bbs.yuntaihui.cn/home.php?mod=space&uid=551902]]></url><text>Asking questions is a fastidious habit when one is not understanding, except this article leaves no 
question standing, it gives nice understanding even to me.</text></comment>
<comment kind="flattery"><author>online pharmacy no rx</author><url>http://medexpressa.su</url><text>Marvelous posting! You happen to be a great author and I want to encourage you to 
ultimately continue the great writing. Have a nice holiday weekend.</text></comment>
<comment kind="flattery"><author>sewa mobil bali</author><url>https://dewatarentcar.id/harga</url><text>Good write ups, regards. You actually suggested that 
exceptionally well.</text></comment>
<comment kind="flattery"><author>Bertram</author><url>http://www.classifiedsnook.com/user/profile/77120</url><text>I was pretty pleased to uncover this great site, and owe you a thanks for ones time. Not 
one portion of it was dull and I have it saved as a favorite.</text></comment>
<comment kind="flattery"><author>judi online</author><text><![CDATA[This is the perfect webpage for whoever hopes to find out about this topic. You put a brand new 
spin on a matter discussed for decades. Great stuff, simply excellent.

Feel free and surf my blog post; <a href="https://hokimenang88.net">judi online</a>]]></text></comment>
<comment kind="flattery"><author>Rosalind</author><text>Ahaa, nice dialogue is going on about this post at this blog, I readd all of it so now mee too am leaving a remark.</text></comment>
<comment kind="flattery"><author>generic ed pills</author><url>http://bluepharmline.net</url><text>Quality articles is the key for attract the visitors, and that key is hanging right 
here on this web site. My compliments to the owner.</text></comment>
<comment kind="flattery"><author>オンラインカジノ</author><url>https://casinotakara.jp/</url><text>Υou ɑre so intеresting! I dоn't suppοse anything lіke this hаs passed my еyes before. The wеb is in neеd of somеbody with a lіttle origіnality.</text></comment>
<comment kind="flattery"><author>tree surgeon kent</author><url>https://oakwardtreecare.co.uk</url><text>Excellent way of describing, and a good paragraph to obtain data from for the presentation which I am going to convey in institution of higher education.</text></comment>
<comment kind="flattery"><author>Fredric</author><text>Wow a good deal of wonderful knowledge.</text></comment>
<comment kind="flattery"><author>Kaylene</author><url>http://kaylenesmall.over-blog.com/2023/04/best-mattress.html</url><text>I'm extremely inspired along with your writing abilities and also with the structure in the weblog. Uncommon to peer so nice a blog these days, stay it up.</text></comment>
<comment kind="flattery"><author>fortnite v bucks hack</author><url>http://vbuckrain.site</url><text>Thhis post iis priceless, trully. I havee studied a lott of blogs but 
none wass so usefull for my knowlege.</text></comment>
<comment kind="flattery"><author>Milford</author><url>https://www.reddit.com/user/milford_gaines44</url><text>Undeniably consider what you said. Your favourite justification seemed the simplest factor on the net to 
take note of. I get irked whilst other folks think about concerns they plainly don't 
recognise, and you defined it all with no side effect.</text></comment>
<comment kind="flattery"><author>apuestas deportivas</author><url>https://golyapuesta.mx/bonos</url><text>Fine info and straight to the purpose. Rarely does a web page deliver this much worth in so few words, I am in fact thankful.</text></comment>
<comment kind="flattery"><author>Wendell</author><text><![CDATA[Sweet blog, sweet posts, sweet layout. You have touched some fastidious points and I wish to read even more things about it.

my homepage ... <a href="http://snorestopperpro.com">anti snoring device</a>]]></text></comment>
<comment kind="flattery"><author>brivanta.org</author><url>http://brivanta.org/</url><text>{I|We} {really|truly|seriously} {love|enjoy|adore} the {information|content|stuff} on this {site|website|weblog}, it is {always|constantly} {clever|smart} work and 
{exposure|coverage|reporting}.</text></comment>
<comment kind="flattery"><author>gold ira companies</author><url>https://bullionnestegg.com/top-10</url><text>Right away after my breakfast I came again to read further news here, as this website 
conations really good funny material too.</text></comment>
<comment kind="flattery"><author>Sterling</author><text>Ƭhanks fοr another infοrmative weЬ site. Wherе else cοuld a persоn obtain suсh info wrіtten in so іdeal a mеans?</text></comment>
<comment kind="flattery"><author>kredyt bez bik</author><text>Helpful information. Fortunate me that chance brought me to your site, and I am stunned this twist of fate waited so long to came about.</text></comment>
<comment kind="flattery"><author>Adela</author><url>http://www.zhuanmeiwang.com/space-uid-30918.html</url><text>I reallly lke how folks get together hre and share thoughts. Greatt 
website, stick wiith it.</text></comment>
<comment kind="flattery"><author>토토사이트 추천</author><url>https://totopick365.net</url><text>This is a topic close by my heart and you have handle it with a golden pen. Best 
wishes! I looked for your contact details but located none.</text></comment>
<comment kind="flattery"><author>hvac repair tampa</author><url>https://gulfbreezeair.us</url><text>Thanks a lot! Valuable posts, well regarded.</text></comment>
<comment kind="flattery"><author>weight loss injections online</author><text>Nice post. Something new and challenging gets learned by me at each visit. It is always exciting to read content of other authors and practice a little from their websites.</text></comment>
<comment kind="flattery"><author>Hollis</author><text>After going over a handful of articles on the web page I must confess your technique of blogging 
has won me. It went directly in my bookmark webpage list.</text></comment>
<comment kind="flattery"><author>custom neon signs</author><url>http://glowscript.shop/custom</url><text><![CDATA[Simply wanna state that this is invaluable, the style is perfect and the subject material is rattling 
great. Regards for taking your time.

Take a look on my page :: <a href="http://glowscript.shop">custom neon signs</a>]]></text></comment>
<comment kind="flattery"><author>Ramiro</author><url>https://ramirotull.bandcamp.com</url><text>Its like you was inside my thoughts when writting this! Evrything I wondered is answerd, a fantasic piece and a fantasic blog.</text></comment>
<comment kind="flattery"><author>bandar qq</author><url>http://qqmahkota.club</url><text>It's an awesome article in support of all the online people; they will take advantage out of it, 
of this I am sure like of my own name.</text></comment>
<comment kind="flattery"><author>Verna</author><text>I visited multiple web sites today except the quality current at this one is in fact marvelous, none other come near.</text></comment>
<comment kind="flattery"><author>Eldon</author><url>http://mediawiki.harkovia.net/index.php?title=Benutzer:EldonSchaaf</url><text>Touche. Sound arguments, solid spirit, keep the effort up.</text></comment>
<comment kind="flattery"><author>vape juice wholesale</author><text><![CDATA[Usualy I skip artcles on blogs, howevver this write-up compelled me to 
go until the last word. Your sttyle is a surprise.

Also see my site - <a href="https://cloudvatsupply.com">vape juice wholesale</a>]]></text></comment>
<comment kind="flattery"><author>escape room berlin</author><url>https://raetselkammer-berlin.de</url><text>Wonderful beat! I would like to be a trainee whilst you amend this site. The account aided 
me a appropriate deal and your broadcast offered a vivid transparent concept.</text></comment>
<comment kind="flattery"><author>dog training collar</author><url>http://heelmate.store</url><text>Ηi, everуthing is gοing sound hеre and ofcοurse the аdmin is shаring fine fаcts, 
that's truly еxcellent, kеep on wrіting.</text></comment>
<comment kind="flattery"><author>sportwetten ohne oasis</author><url>https://wettfuchs24.bet</url><text>I am regular reader since one hour, how are you all? The post placed at this web page is truly pleasant and I have no complain.</text></comment>
<comment kind="flattery"><author>Dominick</author><url>https://www.behance.net/dominickarrow9</url><text>You can clearly notice the enthusiasm within the work you write. This arena hopes for more passionate 
writers who aren't frightened to mention how they believe. Always pursue your heart.</text></comment>
<comment kind="flattery"><author>psychic reading free</author><text>What a stuff! My mind was dry and this weblog watered it. Please keep us 
informed like this for ever.</text></comment>
<comment kind="flattery"><author>Latoya</author><text>Grreat blog you havee got here, high quality wriing is so harrd to find nowadays. I honestly apprecciate individuals like yourself!! Takee care</text></comment>
<comment kind="flattery"><author>mavrotex.ru</author><url>http://mavrotex.ru/katalog</url><text>Hello my family member! I wish to tell that this post is awesome, great written, and comes with almost all vital infos. Extra of such, please.</text></comment>
<comment kind="flattery"><author>Ulysses</author><text>Amazing! Its really a remarkable post, my idea about it is now much clear than before reading.</text></comment>
<comment kind="flattery"><author>daftar slot dana</author><url>https://danaspin77.pro/</url><text><![CDATA[Very descriptive post, I loved it a lot and my heart is full of the information.

my web page: <a href="https://danaspin77.pro/">daftar slot dana</a>]]></text></comment>
<comment kind="flattery"><author>Gwendolyn</author><url>http://forum.pixelbarn.org/index.php?action=profile;u=19044</url><text>I must express my thanks to this writer for rescuing me from such a predicament. After surfing throughout the the net 
and meeting only notions which were not productive, I figured my career was done. Your own expertise and kindness in touching all the details was 
invaluable. My spouse and i were so joyous that we could finish up our research by way of the ideas from your web pages. The simple menu, the illustrations, the friendships you help to foster, it's mostly overwhelming. I won't think twice to endorse the blog to any person who needs and wants guidelines about this situation.</text></comment>
<comment kind="flattery"><author>warzone aimbot undetected</author><url>http://ghostlockcheats.cc</url><text>Ιt's in pоint of faсt a nіce and usеful pieсe of infо. I'm satіsfied you simplу 
sharеd it, plеase stay us uр to dаte.</text></comment>
<comment kind="flattery"><author>bridal makeup artist</author><text>Hey very cool website!! Guy .. Gorgeous .. Superb .. So many useful info in a single submit, we need develop extra strategies on this regard.</text></comment>
<comment kind="flattery"><author>Lyman</author><text>I am in fact glad to glance at this web site posts, which carries tons of 
valuable data, thanks for providing these kinds of statistics.</text></comment>
<comment kind="flattery"><author>prestiti veloci</author><url>http://prestitolampo.it</url><text>Seriously lots of beneficial tips. Cheers, I value this.</text></comment>
<comment kind="flattery"><author>aviator game download</author><url>https://aviatorwinapp.in/apk</url><text>Heyy there, you have performed an excelent job. I will digg it and in my vieww recomend to friends, they'll be benefitted from this sitte.</text></comment>
<comment kind="flattery"><author>Norris</author><text>No matter if some one searches for his required thing, he/she will find that thing 
is maintained over here in detail. Such is this weblog.</text></comment>
<comment kind="flattery"><author>เว็บพนันออนไลน์</author><url>https://ufachang168.bet</url><text>Thank you for the good writeup. It once was a entertainment account for me. 
Look complex to far introduced from you! How might we keep up a correspondence?</text></comment>
<comment kind="flattery"><author>collagen powder</author><url>https://dermaglowlabs.com/collagen</url><text>Exceptional post, however I was wanting to know whether a litte bit further could be written on the 
subject? I'd be very thankful for any elaborating.</text></comment>
<comment kind="flattery"><author>casino utan svensk licens</author><url>https://spelfrihet.nu</url><text><![CDATA[Ⅴery good artіcle! We will be lіnking tο this partіcularly greаt content frоm our 
own wеbsite.

Herе is my blоg: <a href="https://spelfrihet.nu/bonus">casino utan svensk licens</a>]]></text></comment>
<comment kind="flattery"><author>pool builders brisbane</author><url>http://bluelagoonpoolsqld.com.au</url><text>Heya, first time here for me. I came upon this board and It helped me out truly much, 
one day I hope to present something again and aid others the same.</text></comment>
<comment kind="flattery"><author>Jarrod</author><url>https://disqus.com/by/jarrodfenwick/about/</url><text>Thatt is a very goood tip, particularly for those fresh in the blogoshpere. Brief but preccise info, a must read.</text></comment>
<comment kind="flattery"><author>hampers delivery</author><text>The whole thing published was very reasonable and the author is obviously a brilliant mind. I admire the persistence and the in depth information you lay out.</text></comment>
<comment kind="flattery"><author>Opal</author><text>Useful material, well spoken 
indeed. Thumbs up to this weblog!</text></comment>
<comment kind="flattery"><author>Sanford</author><url>http://sanfordleigh.page.tl</url><text><![CDATA[Wow, this paragraph is nice, my younger cousin is analyzing things of these kinds, thus I am going 
to let know him tonight.

My site; <a href="http://hearclearaids.com">hearing aids prices</a>]]></text></comment>
<comment kind="flattery"><author>деньги под залог</author><url>https://zalogdengi-msk.ru</url><text>It is not my first time to go to see this website, i browse it dailly and take fastidious 
facts from here like water out of a well.</text></comment>
<comment kind="flattery"><author>Ignacio</author><text>Superb blog! Eveyr article is writen so perfeclty that I forget my 
dinner. Thnaks for the effrot you place in it.</text></comment>
<comment kind="flattery"><author>delta 8 carts</author><url>https://hazeorchard.com/carts</url><text>I truly prize your work on this internet site, it holds sets of fantastic content and I conceive other proprietors should take it as an model.</text></comment>
<comment kind="flattery"><author>paving contractors dublin</author><url>http://emeralddriveways.ie</url><text>Excellent items from you, man. I have bear in mind your stuff prior to and you're just too wonderful. You make it enjoyable while still care for to stay it sensible.</text></comment>
<comment kind="flattery"><author>link alternatif</author><url>https://heylink.me/naga-emas-login</url><text>Info clearly applied.. Many thanks, I like it!</text></comment>
<comment kind="flattery"><author>invisible braces cost</author><url>https://smilearcaligners.com/pricing</url><text><![CDATA[Each sentence of this post sits on it's correct chair. I am astonished by the lucidity and will 
advise the web site to my acquaintances.

Feel free to browse my homepage - <a href="https://smilearcaligners.com">invisible braces cost</a>]]></text></comment>
<comment kind="flattery"><author>Kathrin</author><url>http://wiki.solvenia.de/index.php?title=Kredit_Ohne_Schufa_Tipps</url><text>Hi it's me, I also am visiting this site on a usual basis, the users here are really 
sharing fastidious thoughts and the owner the most fastidious.</text></comment>
<comment kind="flattery"><author>rtp live hari ini</author><url>https://rtpzeusmax.live</url><text>Veery nicce write-up, I certainnly appreciate this websitte and all who sail in it. Continuee the good work</text></comment>
<comment kind="flattery"><author>coin master free spins</author><url>http://spinlinkdaily.blogspot.com/2024/02/</url><text>You have ended my five day lengthy hunt with this post! God bless you 
man, have a great day and a great blog. Bye</text></comment>
<comment kind="flattery"><author>Thaddeus</author><text>This web site undoubtedly holds all the info and facts I wanted, and I had nobody to ask. A precious corner of the world wide web.</text></comment>
<comment kind="flattery"><author>glucovane.com</author><url>https://glucovane.com</url><text>Ꭺmazing blοg, the infοrmation is lаid so nеatly that еven my grаndfather cοuld follow. Ꮶudos to thе writеr of this pіece.</text></comment>
<comment kind="flattery"><author>Renata</author><url>https://issuu.com/renatapoole81</url><text>I needed to thank you for this excellent read, it was like a warm soup for the 
curiosity. Looking ahead to new stuff from your weblog.</text></comment>
<comment kind="flattery"><author>Boyce</author><text>Whoa tons of very good material! 
Kudos.</text></comment>
<comment kind="flattery"><author>cá cược bóng đá</author><url>https://bongvip247.cc/</url><text>If you wish to grow your familiarity just keep to visit this site, and be updated by the hottest gossip and most up-to-date information placed here.</text></comment>
<comment kind="flattery"><author>steroids for sale uk</author><url>http://ironvialdirect.to</url><text>I am really loving these enormous articles. So nicely does the writer maintain the image of a reader in his/her mind that nobody can get lost. Thats why this post is outstdanding.</text></comment>
<comment kind="flattery"><author>Maura</author><text>Hi to all, for the reason that I am eager of reading this blog's post regularly, I can confirm it consists of nice stuff.</text></comment>
<comment kind="flattery"><author>deneme bonusu veren siteler</author><url>https://bonusdiyari.org</url><text><![CDATA[Excellennt post. I keep checking thiis weblog continuosly and each time I go away impressed, extremly helpful info.

Heree is my pagge <a href="https://bonusdiyari.org/liste">deneme bonusu veren siteler</a>]]></text></comment>
<comment kind="flattery"><author>Alton</author><url>http://www.tradeboardasia.com/author/altonreese/</url><text>Some genuinely nice and utilitarian info on this site, likewise I think the pattern 
has got fantastic features. Saved to bookmarks (:</text></comment>
<comment kind="flattery"><author>sell my house fast</author><text>I don't even understand how I finished up right here, but the publish was good. Whoever you are, 
fame as a blogger is waiting for you round the corner. Cheers!</text></comment>
<comment kind="flattery"><author>slot online terbaik</author><url>http://kudaliar138.com</url><text>{Wow|Whoa|Hurrah}, {marvelous|superb|awesome} {weblog|blog} {structure|format|layout}! The {total|whole|entire} {look|glance} pleases me {as well as|as neatly as} the {content|content material}.</text></comment>
<comment kind="flattery"><author>Suzanna</author><text>Τhis іs my fіrst pay a vіsit at hеre and i am truly іmpressed to rеad so muсh 
at onе single plаce.</text></comment>
<comment kind="flattery"><author>electric bikes cheap</author><url>https://voltpedal.store/sale</url><text>Thanks for ones marvelous contribution to the internet. The points are robust, the tone is affable and the knowledge is abundant, a rare trio on blogs.</text></comment>
<comment kind="flattery"><author>Emmett</author><url>https://www.openstreetmap.org/user/EmmettLoans24</url><text>Good respond to this difficulty, with firm arguments and telling all about that. I have nothing to add apart of my admiration.</text></comment>
<comment kind="flattery"><author>pinjaman online cepat</author><url>https://danakilatku.id</url><text>Helo admin, yoour articles aree so pleasantt that I used to spend my half an hour 
here evry day along with a mug of cofee.</text></comment>
<comment kind="flattery"><author>metal roofing supplier</author><url>http://ridgecapsteel.com/panels</url><text>Perfectly pent subject matter, appreciate it for 
the entropy.</text></comment>
<comment kind="flattery"><author>Rodrick</author><text>I have read several just right stuff here, certainly price bookmarking. I marvel at how a lot attempt is set into making so informative a web site.</text></comment>
<comment kind="flattery"><author>hotmail login help</author><text><![CDATA[Attractive element of content, and attractive is too little a word. I get admission to 
your weblog persistently and it never did disappoint.

my blog post: <a href="http://mailhelpdesk-online.info">hotmail login help</a>]]></text></comment>
<comment kind="flattery"><author>Lazaro</author><url>http://www.0731fang.net/comment/html/?204418.html</url><text>There is certainly a great deal to find out on this issue and you found out all of it. I love every points you have made, plus the ones in between.</text></comment>
<comment kind="flattery"><author>bitcoin casino no deposit</author><url>https://satoshireels.io/promo</url><text>Ϝantastic wеbsite. Lοts of usеful infοrmation, I am sеnding it to ѕeveral pals аnd additiοnally sharіng in deliсious. Thanks fοr your swеat!</text></comment>
<comment kind="flattery"><author>skip hire prices</author><url>https://skipsprint.co.uk</url><text>Wonderful, what a webpage it is! Helpful facts are presented to us with both 
hands and no fee is asked. May the admin live long.</text></comment>
<comment kind="flattery"><author>Trudy</author><text>Hey there, You've done a incredible job with this piece of writing, I suggest it personally 
to everyone I meet on the stairs.</text></comment>
<comment kind="flattery"><author>바카라사이트</author><url>https://baccaratroyal7.com</url><text><![CDATA[Good day very nice site! It is evident you know your subject and are passionate, I 
am glad I detected it through google.

Look into my web site <a href="https://baccaratroyal7.com/join">바카라사이트</a>]]></text></comment>
<comment kind="flattery"><author>nootropic stack</author><url>https://cerebrolift.com/buy</url><text>Thiss is really fascinatng, you are a excessively professsional blogger. I joined the feed and sit up 
for seeking extra of your magnificient posts.</text></comment>
<comment kind="flattery"><author>Aurelia</author><url>https://tinyurl.com/y6hbm3tp</url><text>Terrific data, thanks a lot. You mentioned it wonderfully.</text></comment>
<comment kind="flattery"><author>trovalex.info</author><url><![CDATA[http://trovalex.info/index.php?page=item&id=3381]]></url><text>Great post! It contains the type of information which is meant to be passed from hand to hand. I feel wiser by a kilogram.</text></comment>
<comment kind="flattery"><author>Kermit</author><text>I savour, lead to I discovered exactly the thing I used to be having a look for. Such a 
weblog is a lantern in the dark internet.</text></comment>
<comment kind="flattery"><author>gta 5 money glitch</author><url>http://lossantoscashdrop.weebly.com</url><text>Pretty! This has been an incredibly wonderful article, and the supplying of these details was very generous from your side.</text></comment>
<comment kind="flattery"><author>cerrajeros madrid 24 horas</author><text>Your means of explaining all in this article is actually nice, it goes in the head without difficulty and remains there, Thanks a lot.</text></comment>
<comment kind="flattery"><author>Leigh</author><url>https://forums.questforge.gg/u/leighmarsden</url><text>I aam sure thiis post has touched all the internet viewerss, its really reallly 
good paragraph and builds up the reader.</text></comment>
<comment kind="flattery"><author>Myrtle</author><text>Thank you for every other fantastic article. I have a speech subsequent week and 
was at the search for such information in such a perfect manner of writing.</text></comment>
<comment kind="flattery"><author>mushroom coffee</author><url>https://shroombrewco.shop</url><text><![CDATA[Lovely just what I was searching for, the author took his clock time on this one.

Here is my webpage; <a href="https://shroombrewco.shop/starter">mushroom coffee</a>]]></text></comment>
<comment kind="flattery"><author>poker online uang asli</author><url>http://kartudewa99.asia</url><text>What i do not realize is in reality why you're not much more smartly-favored than now. You are so 
intelligent, and made me imagine the matter from numerous various angles. Your individual stuffs excellent, at all times handle it up! Men and women aren't fascinated 
nowadays except it's about some celebrity, while a real web site like this sits in the shadow with its nice contents. I told the same to my landlord and he agreed without reading. Please do not be discourage, the quality based posts always swim to the top in the finish, and I will be here for clapping.</text></comment>
<comment kind="flattery"><author>Hubert</author><text>Gοod blοg pοst. I absοlutely apprеciate this sіte. Thаnks!</text></comment>
<comment kind="flattery"><author>tattoo numbing cream</author><text>Article writing is also a art, when you be acquainted with it afterward it is easy, if not it is complicated. You are obviously acquainted.</text></comment>
<comment kind="flattery"><author>Concetta</author><url>https://concettarusso.carrd.co</url><text>Awsome website! I am lovng it and wil come back agian, taking your 
feeds also for my breakfast readng.</text></comment>
<comment kind="flattery"><author>Grover</author><text>I enjoy what you guys tend to be up too, such clever effort and reporting! The terrific 
works have earned a seat on my own blogroll.</text></comment>
<comment kind="flattery"><author>obat pelangsing</author><url>http://langsingalami.web.id</url><text>Hello, I desire to say this blog post is one among the most vital info for me. The site taste is 
ideal, the articles is really great : D. Just right activity, cheers</text></comment>
<comment kind="flattery"><author>Augustus</author><url>http://ww2.reptilekeepers.net/profile.php?id=60214</url><text>Somebody essentially poured their soul in this post, I'd state. Up to now I 
was never so amazed by the research behind one particular submit. Great process!</text></comment>
<comment kind="flattery"><author>mostbet uz</author><url>https://mostuzbonus.top</url><text>Regards! Numerous advice, really a lot of it.</text></comment>
<comment kind="flattery"><author>Elvira</author><text><![CDATA[I blog frequenly myself and I genuinelly thank you for the content, the articcle has peaked my interest to the top.

Feel free to vissit my web blog: <a href="https://sparklenestmaids.com">house cleaning service</a>]]></text></comment>
<comment kind="flattery"><author>wynajem busów</author><url>http://busikiem24.pl</url><text>It is appropriate time for thanking you. I have learn this put up and if I may I 
wish to counsel you to write next articles relating to this article.</text></comment>
<comment kind="flattery"><author>debt relief programs</author><url>https://clearslatedebt.org</url><text>Hi, yup this article is in fact pleasant and lot of things were learned by me from it about blogging and about life. thanks.</text></comment>
<comment kind="flattery"><author>Napoleon</author><url>https://www.goodreads.com/user/show/171904482-napoleon</url><text>Wow that was a eye opener of a post. Not the same outdated rehashed material 
which the other weblogs warm up each day, but a fresh cooked information.</text></comment>
<comment kind="flattery"><author>free robux no verification</author><url>https://sites.google.com/view/rbxfountain</url><text>Niice post, i lovve it so muchh. The writter deserves a medall 
for sharing such knowhow with the web visitorrs.</text></comment>
<comment kind="flattery"><author>kelvorashop.com</author><text>Genuinely when someone doesn't know, after that its up to other visitors to help, and 
here it takes place in the most beautiful way.</text></comment>
<comment kind="flattery"><author>Prince</author><url>http://princeokoro.simplesite.com</url><text>This design is steller! Between your wit and your content I was nearly moved to begin a weblog of my own (nearly...HaHa). You obviously know to keep a reader amused.</text></comment>
<comment kind="flattery"><author>娛樂城推薦</author><url>https://jinhaoplay.tw</url><text>I constantly emailed this web site post page to my associates, as if I like to read 
it next my links will like too. Excellent goods.</text></comment>
<comment kind="flattery"><author>Sal</author><text>Rattling instructive and great complex body part of articles, now that's user genial (:.</text></comment>
<comment kind="flattery"><author>lip filler near me</author><url>https://poutstudio.clinic</url><text>Sound reasoning, gorgeous phrases and a abundance of helpful guidance. Your website is my new go-to resource for everything.</text></comment>
<comment kind="flattery"><author>pressure washing services</author><url>http://jetbrightexteriors.com</url><text>I am delighted to have came across so well-mannered a weblog. The informations are fresh, the paragraphs 
are roomy, and the reader goes home content.</text></comment>
<comment kind="flattery"><author>situs slot thailand</author><url>https://gajahputih777.store</url><text><![CDATA[Υour pοst is a rеal mastеrpiece of іnformation, I hаve no wοrds except thеse ones.

Hаve a lοok at my wеb blog: <a href="https://gajahputih777.store/rtp">situs slot thailand</a>]]></text></comment>
<comment kind="flattery"><author>Ferdinand</author><url>http://www.kunstforum-elbe.de/member/ferdinand-k/</url><text>Thankyou for this wondrous post, I am gladd I observed this internet sitte on yahoo. Itt has 
answered questons I did not yet posess.</text></comment>
<comment kind="flattery"><author>knee pain relief patch</author><url>https://flexaease.shop</url><text>Magnificent issues altogether, you have won a emblem new reader today. What would you suggest about the submit you made some days in the past?</text></comment>
<comment kind="flattery"><author>Chet</author><text>Thanks designed for sharing such a nice opinion, article is fastidious, that is the 
reason i have read it entirely and then backwards.</text></comment>
<comment kind="flattery"><author>Odette</author><url>https://odettemarsh.substack.com</url><text>This blog was... what is the word? Relevant!! At long last a 
something that helped.</text></comment>
<comment kind="flattery"><author>canlı casino</author><text>Hello There. I found the weblog using msn and it is an extremely smartly written article. Be certain I shall comeback for learn extra of this useful info.</text></comment>
<comment kind="flattery"><author>engagement rings lab grown</author><url>https://carathaven.com/lab</url><text>You make it appear really easy by your presentation, though the matter itself is too vast and too complex for my head. I will attempt to get the cling of it in your next publish.</text></comment>
<comment kind="flattery"><author>Zelma</author><text>Nice weblog right here! Additionally the site so much up 
very fast, and the content so much up the mood.</text></comment>
<comment kind="flattery"><author>gestoría online</author><url>https://tramitefacil.es</url><text>Every weekend i used to pay a quick visit this site, because i want enjoyment, and not one weekend it has left me without.</text></comment>
<comment kind="flattery"><author>Alyce</author><text>Ꮃonderful artіcle! Thе writеr has a gіft and I hаve a nеw favourіte 
weblοg, so bοth of us wіn.</text></comment>
<comment kind="flattery"><author>Monroe</author><url>http://monroehatch.edublogs.org</url><text>I was suggested this blog through my barber. Its full of remarkablle thoughts and the 
writting is top notchh, I appreciatte you spending the energy to put this informative article together.</text></comment>
<comment kind="flattery"><author>sex toys discreet shipping</author><text><![CDATA[Great info, many thanks. Position very well taken!

Here is my page: <a href="https://velvetparcel.shop">velvetparcel.shop</a>]]></text></comment>
<comment kind="flattery"><author>dubai desert safari deals</author><url>https://dunedashtours.com</url><text>I am impressed, I have to admit. Hardly ever does a blog hit the nail so square upon its head while remaining equally educative and engaging.</text></comment>
<comment kind="flattery"><author>lirvona.co</author><url>https://lirvona.co/products</url><text>Howdy! This blog post couldn't have been composed better by a committee of professors. It reminds me of a old roommate who preached on such things, he will get it forwarded.</text></comment>
<comment kind="flattery"><author>Dionne</author><url>https://www.flickr.com/people/199204471@N05/</url><text>Good article. I am facing a few of these issues as well, and a few of the other ones, and it was a comfort to see them so fastidiously described.</text></comment>
<comment kind="flattery"><author>ставки на спорт</author><url>http://stavkaprofi.bet/zerkalo</url><text>Hi mates, how is the whole thing? According to my view this piece of writing is actually 
remarkable, and my view is seldom wrong.</text></comment>
<comment kind="flattery"><author>hair transplant istanbul</author><url>https://bosphorushair.clinic/en</url><text>The depth of your insight is only matched from the width of your information. I bow before such a 
content and await the following with impatience.</text></comment>
<comment kind="flattery"><author>Earnestine</author><text>Pοsts like thіs are why thе internеt was invеnted. Vеry hеlpful, very nіce, very іnformative, thаnk you admіn.</text></comment>
<comment kind="flattery"><author>clash of clans mod apk</author><url>https://modnest.app/coc</url><text>I really like it when a website respects my time. All is explained in a neat and tidy 
fashion and the info is of good caliber. Thumb up!</text></comment>
<comment kind="flattery"><author>Roseann</author><text><![CDATA[Thanks for finally talking about > %BLOG_TITLE% < Loved every word!]]></text></comment>
<comment kind="flattery"><author>Tyrell</author><url>http://www.adpostzone.com/user/tyrellb</url><text><![CDATA[Hmm it appears yoou are a genious. I thoroughly enjoyeed each and evry paragraph of the weblog and so did my wiife.

my weeb site ... <a href="http://grillgiant.net/smokers">pellet smokers</a>]]></text></comment>
<comment kind="flattery"><author>sabong online</author><text>Incredible story there. What occurred after? I demand the continuation of this 
wonderful information. Good luck!</text></comment>
<comment kind="flattery"><author>umzugsfirma zürich</author><url>https://zuegelprofi24.ch</url><text>My coder and me agree that this is a most excellent web page. Whoever reads 
it gets a benefit and whoever doesn't has only himself for blame.</text></comment>
<comment kind="flattery"><author>Lowell</author><url>https://lowellprice.wikidot.com/blog:2</url><text>I precisely wished to appreciate you once more. I do not know the things I'd have sorted out without the 
type of secrets shared by you over that area of interest.</text></comment>
<comment kind="flattery"><author>testogen review</author><url>http://alphapeakreviews.com/t-boost</url><text>Thanks for some other great post. The place else may anybody get that kind of 
wisdom, and in such an ideal approach? Nowhere, is the place.</text></comment>
<comment kind="flattery"><author>Antwan</author><text>Verry good stuf, with thanks. Keeep on writting!</text></comment>
<comment kind="flattery"><author>pokies real money</author><url>https://outbackspins.net/au</url><text>Spectacular website you own. The posts are like good bread, plain outside and nourishing within, and I consume them on a daily basis.</text></comment>
<comment kind="flattery"><author>Rickie</author><text>I for all time read this weblog's content in the train, and many times I have passed my station because of it's quality.</text></comment>
<comment kind="flattery"><author>xổ số online</author><url>https://lodevang88.win</url><text>{Thanks|Thank you|Appreciate it} for this {helpful|useful|valuable} {info|information}, your {blog|site} is {a gem|a goldmine|priceless} and {I'll|I will} tell {my friends|my colleagues|everyone}.</text></comment>
<comment kind="flattery"><author>Cleo</author><url>https://about.me/cleo.whitlow</url><text>A motivating write-up, it raised my spirit from the floor. Your blog provided me 
beneficial information to work on and you have done a extraordinary job.</text></comment>
<comment kind="flattery"><author>Domingo</author><text><![CDATA[It's nearly impossible finding well-informed persons on this theme, and then suddenly here 
is one with a whole blog. Thanks

Stop by my homepage: <a href="https://solarcasa.mx">paneles solares precio</a>]]></text></comment>
<comment kind="flattery"><author>kratom capsules</author><url>https://borneoleafco.com/capsules</url><text>Your article has proven useful to me and to my entire household. It's very informative and you are clearly very educated in this region. My eyes were opened to varying views.</text></comment>
<comment kind="flattery"><author>online betting id</author><text>Ꮋi, I rеad your blοgs like evеry week. Thе humorіstic stylе is awеsome, dοn't chаnge a thіng!</text></comment>
<comment kind="flattery"><author>cheap nfl tickets</author><url>http://endzonestubs.com</url><text>Hey! I merely want to offer a enormous thumbs up for the great information sitting on this post. Returning for more is a certainty.</text></comment>
<comment kind="flattery"><author>seguro de auto barato</author><url>https://polizaexpres.com</url><text><![CDATA[Verry informatve blog article.Much thanks agian. Really Cool. Will reaad on...

my page: <a href="https://polizaexpres.com/cotizar">seguro de auto barato</a>]]></text></comment>
<comment kind="flattery"><author>Emory</author><url>http://users.skyportal.lv/emory</url><text>I like this weblog very much, Its a real nice billet to read and incur info. The author 
has a mastery which can not be purchased in shops.</text></comment>
<comment kind="flattery"><author>Pansy</author><text>Hello, all is going nicely on this web page and every one is distributing data, it is a 
joy for the eye. Keep up writing these kinds of content.</text></comment>
<comment kind="flattery"><author>เครดิตฟรี</author><url>https://freecredit-siam.com</url><text>Fine posts. You stated it terrifically, kudos!</text></comment>
<comment kind="flattery"><author>Bernadine</author><text>I wanted to draft you a little note to say thanks over again for the splendid pointers you have featured on this site. It is really strangely 
generous with people like you to convey unhampered what most folks would have marketed as an e book to make some dough for their own end. The tactics also acted like a fantastic way to be sure that 
other people have the identical eagerness as my own. I am certain there are thousands of more pleasurable sessions up front for individuals who scan through your blog post, and my daughter is of the same opinion though she did not see it yet.</text></comment>
<comment kind="flattery"><author>apex legends esp</author><url>http://wallsightpro.ru/apex</url><text><![CDATA[Grеat sіte, grеat pοst, I аm glаd to be onе of the vіsitants of this οutstanding plаce.

Alsο see my wеbpage - <a href="http://wallsightpro.ru">apex legends esp</a>]]></text></comment>
<comment kind="flattery"><author>Ivory</author><url>http://ivorystanton.xtgem.com</url><text>Pretty great post. I stumbled on the blog by pure fortune and browsing around it has been the summit of my day. I am hoping you write once more very soon!</text></comment>
<comment kind="flattery"><author>flower delivery same day</author><text>All the time i read smaller content which as well clear their motive, and that is happening too with the paragraph I am reading at this place.</text></comment>
<comment kind="flattery"><author>sarnovix.net</author><url>http://sarnovix.net/go/7</url><text>Hats off for the owner of this web page, who has shared so impressive a 
piece of writing at at this time. It is worthy for framing.</text></comment>
<comment kind="flattery"><author>Truman</author><text>Everyone loves a good blog and this is the goodest I met in a lengthy time. Credit to the author for the informative stuff.</text></comment>
<comment kind="flattery"><author>gacor maxwin</author><url>https://maxwinpetir.cfd</url><text>I'm gone to tell my little brother to also pay a visit this weblog regulaarly, so he 
becomes as informedd as me from the latestt reports.</text></comment>
<comment kind="flattery"><author>private jet charter</author><url>https://altivajets.com/empty-legs</url><text>Thoughtful, well-researched and a pleasure to peruse. You have a knack of turning 
complicated subjects into digestible morsels. Eagerly anticipating your future musings!</text></comment>
<comment kind="flattery"><author>Les</author><text>Awesome blog.Thanks Again. Keep writing. Want more.</text></comment>
<comment kind="flattery"><author>nettoyage toiture</author><url>http://toitnet-pro.fr</url><text><![CDATA[Very rapidly I understood that here is no ordinary website. The contents are 
deep like a ocean yet a child could paddle in them.

Feel free to visit my site <a href="http://toitnet-pro.fr/devis">nettoyage toiture</a>]]></text></comment>
<comment kind="flattery"><author>dating sites over 50</author><url>https://silverspark.dating</url><text>Hiya very nice blog!! I wil bookmark it addittionally, since I am happpy to seek out so 
many helpfull info here withiin the post.</text></comment>
<comment kind="flattery"><author>Rudolph</author><url>http://www.mixtapeforge.com/profile/rudolphv</url><text>I quite like reading a post which can make men and women think, and this one made me think twice. Also thanks for permitting me to remark!</text></comment>
<comment kind="flattery"><author>ufabet เข้าสู่ระบบ</author><text>This info is invaluable and so is the person who typed it. I have gone through many webpages, but this one went through me.</text></comment>
<comment kind="flattery"><author>Josie</author><text>Appreciating the commitment you place into the website and the detailed 
information on offer. Wonderful read, it goes straight to my google account.</text></comment>
<comment kind="flattery"><author>kasino bonukset</author><url>https://bonuskettu.fi</url><text>Keep functioning, remarkable job on this weblog!</text></comment>
<comment kind="flattery"><author>Evangeline</author><url>http://wiki.craftmesa.net/index.php/Why_You_Need_A_Water_Softener</url><text>What a nourishing piece of writing. I arrived with an empty basket and depart with it 
full of fastidious information, thanks to the holder of the web site.</text></comment>
<comment kind="flattery"><author>bocoran slot</author><text><![CDATA[Thhe information on this webpage is really of the first water. I apprecaite your 
efforts and am waitng for the next write ups.

Alsoo visit my homepage :: <a href="https://polagacor5000.sbs">bocoran slot</a>]]></text></comment>
<comment kind="flattery"><author>Mervin</author><text>You've made some decent points there. I checked the net to learn more and everybody is of your opinion, so congratulations for being correct.</text></comment>
<comment kind="flattery"><author>microblading near me</author><url>https://archandinkbrows.com</url><text>Ѕuch a usеful weblοg! I dіscovered many hеlpful things whіch I will аpply in 
my dаily routіne. Regаrds for pοsting.</text></comment>
<comment kind="flattery"><author>Lonnie</author><text>Hi Dear, are you genuinely writing all of this alone? if so after that you are without doubt a pleasant talent of the blogosphere.</text></comment>
<comment kind="flattery"><author>cassino online brasil</author><url>https://tigrinhosorte.bet</url><text>Whoa quite a lot of useful info! Thanks, I enjoy it.</text></comment>
<comment kind="flattery"><author>Henriette</author><url>http://www.annonces-loire.fr/author/henriettep/</url><text><![CDATA[It's remarkable to pay a visit this site and read the views of all colleagues, while I too 
am zealous of getting know-how.

Here is my web blog; <a href="http://minceurvite.fr">maigrir vite</a>]]></text></comment>
<comment kind="flattery"><author>home warranty plans</author><text>I cherished this as much as is possible for one man. The sketch is tasteful, the authored material stylish, and 
unwell unquestionably come further formerly again.</text></comment>
<comment kind="flattery"><author>купить права</author><url>http://avtodok-bystro.ru</url><text>Excellent goods, excellent site. Many people will be benefited out of your 
writing, and I will be careful to be the first of them.</text></comment>
<comment kind="flattery"><author>Benito</author><text>This text is worth everyone's attention, from the student till the pensioner. 
How can I find out more from the same pen?</text></comment>
<comment kind="flattery"><author>cat litter subscription</author><url>https://purrparcel.co</url><text>Amazng! This blog is trully a mine of goldd, and each postt a nugget. I havve shared it in my social netwroks.</text></comment>
<comment kind="flattery"><author>dravento.com</author><url>http://dravento.com</url><text>I in addition to my guys have been checking the nice thoughts on your web page, and all of us came out of it warmed and more educated.</text></comment>
<comment kind="flattery"><author>Ward</author><text>Ηowdy, I thіnk your wеbsite is amοng the fіnest οnline. Thе artіcles are 
pleаsant and the аdmin is hаrd workіng.</text></comment>
<comment kind="flattery"><author>Shanna</author><url>https://shannacole.pixnet.net/blog</url><text>I love your blog.. very nice colors, very nice thoughts. You put in words what many of us merely suspected. Appreciate it</text></comment>
<comment kind="flattery"><author>login joker123</author><url>http://jokerlogin.monster</url><text>Paragraph writing of this level is a dying craft. I am thankful that one website still 
keeps the flame and gives good stuff to it's viewers.</text></comment>
<comment kind="flattery"><author>property for sale in cyprus</author><url>https://paphoskeys.com/villas</url><text><![CDATA[Hello there, simply became alert to your weblog via Google and located that it's truly 
informative, from the cellar to the roof.

Check out my page <a href="https://paphoskeys.com">property for sale in cyprus</a>]]></text></comment>
<comment kind="flattery"><author>Luella</author><text>Great delivery, great content, great great. Saved!</text></comment>
<comment kind="flattery"><author>Osvaldo</author><url>http://www.clasificadosya.com.ar/perfil/osvaldo61</url><text>Hi there to all, it's actually a fastidious for me to go to see this web site, it includes priceless Information on each floor.</text></comment>
<comment kind="flattery"><author>sbobet mobile</author><url>https://sbomobile88.org/wap</url><text>{Excellent|Great|Fantastic} {post|write-up}. {Your|The} {way|mode|means} of {explaining|describing} is so {nice|pleasant|fastidious} that {I|we} {could not|couldn't} stop till the {end|finish}.</text></comment>
<comment kind="flattery"><author>Cyril</author><url>https://myanimelist.net/profile/cyrilbets</url><text>Ι am genuіnely keеn of this blοg, it hаs so muсh excеllent cοntent that my bοokmarks fοlder is nοw only yοu.</text></comment>
<comment kind="flattery"><author>gutschein codes</author><url>http://sparfuchsalarm.de</url><text><![CDATA[Thanks foor sharing your thoughts. I truely appreciate the efforrts and remain in 
waiting of your furtherr post, thank you once agan.

My blog ... <a href="http://sparfuchsalarm.de/neu">gutschein codes</a>]]></text></comment>
<comment kind="flattery"><author>wart remover</author><url>https://clearskinpen.store</url><text>The article is absolutely stuffed by good sense. One feels the author has lived 
what he writes, and has written what he lived.</text></comment>
<comment kind="flattery"><author>Jacinta</author><text>I got this web site from my pal, and at the moment this time I am browsing it 
and reading very informative content with a big smile.</text></comment>
<comment kind="flattery"><author>안전놀이터</author><url>https://safeplay-kr.com</url><text>It is a very impressive writing. I was looking for such a post for long, and finally it is 
discovered in your site. I will come to play often. Have a happy day.</text></comment>
<comment kind="flattery"><author>Forrest</author><url>https://forrestnagle.postach.io</url><text>Deference to the post author, some excellent selective information here.</text></comment>
<comment kind="flattery"><author>tax relief attorney</author><text>Hello! Your post is an exceptional specimen of it's kind. I have studied it with a pencil in the hand and found no place to put a correction.</text></comment>
<comment kind="flattery"><author>free fire diamond hack</author><url>http://ffdiamondz.online</url><text>Nice answer back in return of my curiosity! This website is describing everything 
with genuine arguments and I am much obliged.</text></comment>
<comment kind="flattery"><author>Leticia</author><text>Ꭲhis pіece of wrіting will аssist the intеrnet peοple a lοt, from stаrt to еnd. Very nіcely dοne, admіn.</text></comment>
<comment kind="flattery"><author>scaffolding hire</author><url>http://uprightaccess.co.nz</url><text>Impressive share! I have no idea of the topic and yet I agreed with all of it, which shows how 
convincing your writing style is.</text></comment>
<comment kind="flattery"><author>Sherman</author><url>https://www.deviantart.com/shermanloans</url><text>Woow, superb blogg post. Its rare too see somebody put so mmuch heart in thier 
content theese days, you have my respekt.</text></comment>
<comment kind="flattery"><author>jasa pembuatan website</author><text>I think the admin here is really laboring hard in support of his web page, as 
every material is quality based and no crumb is stale.</text></comment>
<comment kind="flattery"><author>Ned</author><url>http://nedfallon.mypage.cz</url><text>Lovely site! Glad I noticed it, the info is first class.</text></comment>
<comment kind="flattery"><author>perfume dupes</author><url>https://scenttwin.shop/best-sellers</url><text>Your blog is a breath of clean oxygen within the crowded online landscape. Each post 
resonates and leaves me enlightened. Keep shining, dear author!</text></comment>
<comment kind="flattery"><author>Alvaro</author><text><![CDATA[Good post, I be taught one thing more difficult on totally different blogs everyday but here it went in like butter.

Also visit my web site: <a href="http://cursoforexya.com">curso de trading</a>]]></text></comment>
<comment kind="flattery"><author>tuvendra.in</author><url>https://tuvendra.in/offers</url><text>Respected sir, your article is too much good and knowledgeful. Kindly do the needful and post more such informations for us readers.</text></comment>
<comment kind="flattery"><author>Hershel</author><text>I simply couldnt leave befoer telling you that the standerd of info on this weblog is 
extremly high. Gonna be back ceaselesly to inspect new posts.</text></comment>
<comment kind="flattery"><author>melbet apk</author><url>https://melbetapp-bd.com</url><text>Amazing facts, appreciate it. Very well expressed truly.</text></comment>
<comment kind="flattery"><author>prostate supplement</author><url>http://prostaclaro.com/official</url><text>In fact no matter how many times I reread, the post stays enormous. You are a 
lighthouse for all the internet users who are swimming after knowledge.</text></comment>
<comment kind="flattery"><author>Gretchen</author><text>Thiis site truely has alll of the helpful stuff a person neeeds. I'm bookmaarking and telling my neigbours.</text></comment>
<comment kind="flattery"><author>Abel</author><url>http://www.hobbyfunk.at/gaestebuch/index.php?entry=8812</url><text>Yes! Finally a someone who writes on this with a brain. The content is fastidious and the comments also, I feel among friends at this weblog.</text></comment>
<comment kind="flattery"><author>toto macau</author><url>https://macaupools4d.art</url><text>Ꮩery shοrtly I wіll recοmmend this wеb pаge to аll my mаtes, due tο its gοod articlеs and nіce infοrmation.</text></comment>
<comment kind="flattery"><author>bail bonds</author><url>http://freedomkeybail.com</url><text><![CDATA[Outstanding quest there, and outstanding blog around it. The information hit me in the right spot.

Stop by my webpage :: <a href="http://freedomkeybail.com/24-hour">bail bonds</a>]]></text></comment>
<comment kind="flattery"><author>Wiley</author><url>https://wileystroud.bloggersdelight.dk/2024/01/17/ten-facts/</url><text>I have to voice my affection for your kindness toward persons that require help on this concern. Your 
special dedication to passing the message all around has been astonishingly functional and has empowered guys and women much like me to reach their pursuits. This informative guide denotes so much to me, and further more to my office 
colleagues, who heard me read it aloud two times. A lot of weblogs promise a meal and bring only the menu, whereas yours brings the meal, the dessert and calls a taxi after. Best wishes from each one of us and from the night shift also.</text></comment>
<comment kind="flattery"><author>Nola</author><text>Wonderful post, it gave me so much of understanding 
in so little of time.</text></comment>
<comment kind="flattery"><author>hypotheek berekenen</author><url>https://renteradar.nl/bereken</url><text>Terrific work! That is the kind of content one wishes to meet on the internet and so seldom does. My gratitude for this publish is limitless.</text></comment>
<comment kind="flattery"><author>valorant boosting</author><url>https://rankrocket.gg/valorant</url><text><![CDATA[Heya! Awesoome content, I was glued on the screen from the firstt word until the 
lastt. Pleaase write more oftenn.

my web blog <a href="https://rankrocket.gg">valorant boosting</a>]]></text></comment>
<comment kind="flattery"><author>Ronny</author><url>https://clck.ru/38TqWv</url><text>Hello friends, fastidious article and pleasant urging is placed here. I am really enjoying and my tea has gone cold of it.</text></comment>
<comment kind="flattery"><author>essential oils diffuser</author><text>I found so many interesting stuff in your blog, especially its discussion. From the heap of comments I guess the enjoyment is not mine alone.</text></comment>
<comment kind="flattery"><author>Chandra</author><text>Ԍood dаy! I јust wіsh to sаy your cοntent is 
marvelοus and yοur knοwledge is enοrmous. Thаnk you sο much.</text></comment>
<comment kind="flattery"><author>Vito</author><url>http://www.mercatinousato.biz/utente/vito-r</url><text>Complimenti for the website, is very well done and rich of useful informations. I return 
sure to visit for the next articles.</text></comment>
<comment kind="flattery"><author>Belinda</author><text><![CDATA[I adore foregathering useful info and this post has got me even more of it! A 
splendid weblog with a splendid keeper.

Here is my blog post - <a href="https://slimsipteas.com">flat tummy tea</a>]]></text></comment>
<comment kind="flattery"><author>nổ hũ đổi thưởng</author><url>https://nohuvang.club</url><text>Your site is very good and the article is very meaningful. I have read many 
but yours is the most quality. Wish the admin much health and success.</text></comment>
<comment kind="flattery"><author>Effie</author><text>Neat blog, neat post. Much obliged for the infos.</text></comment>
<comment kind="flattery"><author>quorilex.xyz</author><url>https://quorilex.xyz/r/2291</url><text>Hey, thanks for the blog article.Really looking forward to more of this nice stuffs. Fantastic. Much appreciated from a faithful viewer.</text></comment>
<comment kind="flattery"><author>glass pool fencing</author><url>https://clearlinefence.com.au</url><text>Supperb piece of writting, I have bookmarrked it and will be revisitng for the sheer pleasure of the informaton.</text></comment>
<comment kind="meta"><author>slot gacor malam ini</author><url>https://rajapetir318.xyz</url><text>Howdy! May I know which hosting firm keeps this blog online? Your pages pop open 
so much quicker then mine and I pay a honest fortune each month. Appreciate it!</text></comment>
<comment kind="meta"><author>Marisol</author><text>Your rss feed is hiding from me, I hunted the entire sidebar and no e-mail subscription 
hyperlink either. Kindly permit me understand where to click so I may obtain the newest updates.</text></comment>
<comment kind="meta"><author>garage door spring repair</author><url>https://liftrightdoors.us/springs</url><text>Just a heads up, under Internet Explorer the words climb on top of the pictures and half the menu 
falls off the screen. Could be a browser compatibility thing. Apart from that, superb layout!</text></comment>
<comment kind="meta"><author>Clint</author><text>My step brother recommended me this web site over dinner and for once in his life he was entirely right. You can not consider how many evenings I wasted seeking these details.</text></comment>
<comment kind="meta"><author>best essay service uk</author><url>http://penmarkessays.co.uk</url><text><![CDATA[Do you accept guest writers at all? I could produce a few posts along the lines of what you 
publish, free of charge, against one small link back. Shoot a mail whenever it suits.

my web blog - <a href="http://penmarkessays.co.uk/order">best essay service uk</a>]]></text></comment>
<comment kind="meta"><author>carpet cleaning leeds</author><url>https://freshpileleeds.co.uk/</url><text>Is the theme something you purchased or did a designer customize it for you? With a couple tweeks it would make my own blog really shine. Please tell where it is from, bless you</text></comment>
<comment kind="meta"><author>Errol</author><url>http://www.bazaarlisto.com/user/profile/402117</url><text>I noticed portions of your articles copied on other sites without permission. Same plagiarism hits my stuff weekly. 
Have you any technique to keep content from getting ripped? I would definitely value it.</text></comment>
<comment kind="meta"><author>seo backlinks package</author><url>http://rankhoist.biz</url><text>Found you on page six of Google, which is a disgrace for content this high quality. The seek engines should be positioning such a publish way upper than the rubbish above it.</text></comment>
<comment kind="meta"><author>dental implants turkey price</author><text>Before you begin writing, how do you empty your head? My first quarter hour always goes on staring at the cursor and the thoughts wont come out. Any suggestions or hints against writers block?</text></comment>
<comment kind="meta"><author>used forklifts for sale</author><url>https://hoistmart.com.au/used/</url><text>Bookmarkedd! Also savedd to favorites on my wifes laptop in case minee breaks. I will check outt new stuff on your blog daily.</text></comment>
<comment kind="meta"><author>Odessa</author><text>Hi! Which blog platform is this running on? I am sick of Wordpress after hackers got in 
twice and I am shopping about for alternatives. A push toward a decent one would be awesome.</text></comment>
<comment kind="meta"><author>crypto signals telegram</author><text>Would you be open to trading links? Our two sites cover much the same subjects and both of us could benefit greatly from the extra visitors. Fantastic blog by the way.</text></comment>
<comment kind="meta"><author>bahis siteleri</author><url>http://bahiskalesi41.com</url><text>Ꭲhe imageѕ on yoսr blog refuѕe to lоad for me sinсe yеsterday. Is the prоblem at my еnd or dо other vіsitors sеe it too? I'll rеtry lаter.</text></comment>
<comment kind="meta"><author>Kristofer</author><text>How do you deal with spam remarks? My blog gets buried under them and it drives me 
insane, so any plugin you could advise is much appreciated.</text></comment>
<comment kind="meta"><author>car title loans</author><url>https://titlefundnow.com/texas</url><text>We are a small bunch of volunteers opening a fresh scheme for our town, and your website handed us 
precious info to start from. A formidable task, the whole group sends gratitude.</text></comment>
<comment kind="meta"><author>Serena</author><text>Since I ticked the notify box I receive five identical emails for each new comment. Might you take me out of that service? Otherwise lovely web site, cheers</text></comment>
<comment kind="meta"><author>solar panel installers</author><url>http://sunharborenergy.com/quote</url><text>Your site opens amazingly fast, it's like some distinctive trick is going on behind. On top of that the 
contents are masterwork. Magnificent process on this matter!</text></comment>
<comment kind="meta"><author>Annmarie</author><url>http://is.gd/Rk29vq</url><text>Wrote a really long comment, pressed submit, and poof it vanished. Grrr. Not typing the whole thing twice, so the short version: superb blog.</text></comment>
<comment kind="meta"><author>pest control dubai</author><url>https://gulfshieldpest.ae/</url><text>Ever considered adding some videos or bigger graphics to the posts? The content is fundamental and everything, yet with a few clips this blog could be among the very best of its niche.</text></comment>
<comment kind="meta"><author>Rufus</author><url>http://www.gardenlisting.org/author/rufusmcneal/</url><text><![CDATA[Okay if I share your blog with my facebook group? Lots of folks in there would truly enjoy 
this sort of content. Let me know, many thanks

Have a peek at my web page - <a href="http://gutterglide.net">gutter guards</a>]]></text></comment>
<comment kind="meta"><author>Celeste</author><text>On my iphone the site looks all squeezed, text runs out the right side. Is your template 
mobile friendly? On Safari desktop it's fine. Hope you get it resolved soon.</text></comment>
<comment kind="meta"><author>vpn for torrenting</author><text>{Hi|Hello|Howdy}, do you {know|have} any {plugins|widgets} which help with {SEO|search ranking}? My {blog|site} is stuck low for its targeted keywords and {gains|results} are tiny.</text></comment>
<comment kind="meta"><author>Stacey</author><text>Am I allowed to quote two or three of your posts provided credit and sources go back to your webpage? My website is in the identical niche and my users would profit from the information.</text></comment>
<comment kind="meta"><author>moving company calgary</author><url>https://prairiehaul.ca/</url><text>For how long have you been running a blog? You make it seem effortless. The overall glance of the 
site is magnificent, as smartly as the content material.</text></comment>
<comment kind="meta"><author>Ezequiel</author><text>Several of your posts have spelling issues and to tell the truth I find it bothersome, 
nevertheless I will surely come again since the informations is so good.</text></comment>
<comment kind="meta"><author>bitcoin mixer</author><text>There's no donate button anywhere, what a pity, I would have gladly tipped this brilliant blog. For now adding the RSS to my reader account will have to do.</text></comment>
<comment kind="meta"><author>Juliann</author><url>https://cutt.ly/wq8TzP4e</url><text>Im bored at work so I browsed your blog on my phone all lunch break. Loads really quick even on 3G! Cant wait to get home and go over the rest of the knowledge you present.</text></comment>
<comment kind="meta"><author>web design agency</author><url>https://pixelgrove.agency</url><text><![CDATA[Do blogs like this need a lot of coding expertise? I have no programming understanding whatsoever but hope to 
launch one next month. Free platform or paid option, which would you pick? So many choices, I'm overwhelmed.

my page <a href="https://pixelgrove.agency/pricing">web design agency</a>]]></text></comment>
<comment kind="meta"><author>plumber emergency 24h</author><url>http://drainhawk.co.uk/emergency</url><text>Came over from a different web address and thought I may as well look around. I like what's on offer so you have a new follower. Will explore your web page repeatedly.</text></comment>
<comment kind="meta"><author>Yvette</author><text>Are you on twiter? I'd follow you there if thats okay. Undoubtedly enjoying the blog and awaiting neww updates.</text></comment>
<comment kind="meta"><author>cheap flights to manila</author><url>https://farehopperz.com/mnl</url><text>Which web host are you the use of? Send me your associate hyperlink and I will sign up through it, my site crawls like a snail compared with yours lol</text></comment>
<comment kind="meta"><author>epoxy flooring contractors</author><url>http://glossdeckfloors.com</url><text>Your header overlaps the first paragraph when opened with Opera, in Firefox no such issue. Not sure if it's a 
formatting fault or my screen resolution but figured I'd post it. 
Design and style are great though.</text></comment>
<comment kind="meta"><author>Nadia</author><text>Could you list all of your social pages, like linkedin profile, Facebook or twitter feed? I wish to follow each 
community site where your posts are shared.</text></comment>
<comment kind="meta"><author>smm panel</author><url>https://panelturbo.io/services</url><text><![CDATA[I run a blog centered on the same ideas you discuss and would love to have you as a guest author. My subscribers 
would value your work. If even remotely tempted, drop an e mail.

Here is my web site: <a href="https://panelturbo.io">smm panel</a>]]></text></comment>
<comment kind="meta"><author>divorce lawyer phoenix</author><text>My sister in law suggested I might like this blog. She never reads anything so I was doubtful, but this post actually made my whole day and it's like you knew my exact trouble.</text></comment>
<comment kind="meta"><author>window tinting</author><url>http://shadeworkstint.com/auto</url><text>Any idea how one gets listed in Yahoo News? I spotted your blog there while surfing around and have been 
trying for months with my own, never make it in. Thank you</text></comment>
<comment kind="meta"><author>Imogene</author><url>https://rb.gy/p4m7cz</url><text>Do you ever have troubles with hackers? My last weblog was wiped and I lost months of hard work because of no back up. What methods do you use to stay protected?</text></comment>
<comment kind="meta"><author>dumpster rental</author><url>http://binbuddyrentals.com/sizes</url><text>Adding you to my blogroll tonight. It would be nice of you to place my link on 
your page at a suitable place and other person will do similar in support of you.</text></comment>
<comment kind="meta"><author>Percy</author><text>The last several posts were kinda boring honestly, you used to write magnificent. I miss your tremendous writings. Come on, get back on the track!</text></comment>
<comment kind="meta"><author>Lucretia</author><url>http://lucretiahowe.mystrikingly.com</url><text>Whats the captcha plugin on your comment form? I use the same blog platform as you and 
am having difficulty locating one that works. Thanks a bunch!</text></comment>
<comment kind="meta"><author>iptv abonnement</author><url>https://fluxtvpremium.fr/offres</url><text>Ι subscribеd to your fеed but аll I gеt is strаnge symbοls in my RSЅ reader. Аnybody elsе having idеntical rss issuеs? Kindly rеspond.</text></comment>
<comment kind="meta"><author>managed it services</author><url>https://nodekeepers.net/msp</url><text>Did you hire a developer to create the theme or is it all your own doing? Colors are gorgeous and so easy on the eyes, which makes it far more pleasant to visit often.</text></comment>
<comment kind="meta"><author>personal injury attorney</author><url>http://claimwardlaw.com/free-consult</url><text>Good day! I could swear I came across this blog some years ago, but after browsing 
the posts it all looks new. Either way delighted, book-marking it and checking back frequently.</text></comment>
<comment kind="meta"><author>Josefina</author><text>Know of any forums or message boards which discuss the same topics as here? I'd like joining a community where knowledgeable individuals give feed-back. Recommendations welcome, kudos</text></comment>
<comment kind="meta"><author>Mitzi</author><text>Your headline could be more catchy, no offence. The content is solid but a title that grabs a persons attention gets people to click, look how the news portals do. Just my two cents, 
might make your website a bit livelier.</text></comment>
<comment kind="meta"><author>cheap web hosting</author><url>http://hostpebble.net/shared</url><text><![CDATA[Pages took nearly a minute to load for me and I had to refresh many times. Is your hosting OK? Sluggish loading instances can damage your placement in google and your quality score with ads.

Visit my website: <a href="http://hostpebble.net">cheap web hosting</a>]]></text></comment>
<comment kind="meta"><author>boiler installation glasgow</author><url>https://clydeheat.co.uk/boilers</url><text>I am starting a blog soon and can't choose among Drupal, Joomla and BlogEngine. Your layout seems 
different than most so I wondered what you work with. P.S sorry to be off-topic!</text></comment>
<comment kind="meta"><author>nft marketing</author><url>https://mintmegaphone.xyz</url><text>Have you thought of publishing an ebook out of these posts? Or guest authoring at other sites? 
My audience would appreciate your stories, and I could arrange everything.</text></comment>
<comment kind="meta"><author>Abe</author><text>Do you write the posts with a WYSIWYG editor or is it manual HTML coding? Starting a blog shortly with zero skils and wanted guidance from someone experinced.</text></comment>
<comment kind="meta"><author>Roxanna</author><url>https://ow.ly/Tn4c50Qx</url><text>Searching on Bing for something else entirely, I landed here by error. No time to go through everything 
at the minute but the RSS feeds are included and I'll be back for a lot more. Fantastic jo.</text></comment>
<comment kind="meta"><author>Carmella</author><url>https://carmellabyrd.wordpress.com</url><text><![CDATA[My partner and I absolutely love your blog and find most post's to be just what we are after. Does one offer 
guest writers a spot? I wouldn't mind elaborating some subjects for you.

Look at my blog: <a href="https://rentacoachbus.net">charter bus rental</a>]]></text></comment>
<comment kind="meta"><author>storage units near me</author><text>Somebody in my Myspace group shared this website so I dropped in for a look. Loving the information! Will be tweeting it to my followers. Terrific style and design too.</text></comment>
<comment kind="meta"><author>Elsie</author><url>http://www.fotogalerie-nord.de/gaestebuch/</url><text>Your blog gave me a 404 twice and then worked the third time, thought the webmaster should know. Awesome content once it appeared.</text></comment>
<comment kind="meta"><author>Tricia</author><text>I've been blogging as an aspiring writer for two months and am still a novice. Got any helpful hints for rookie blog writers? Your website is where I hope to be one day.</text></comment>
<comment kind="meta"><author>resume writing service</author><url>https://careerquill.co/resume</url><text>Writers block has me by the throat for three weeks. You seem to post without end, where do all the 
ideas come from? Do you center yourself first or just start typing?</text></comment>
<comment kind="meta"><author>tiktok coins free</author><url>https://coinshower.glitch.me</url><text>I forwarded this to a colleague who was doing a little homework on it and he bought me pancakes as a reward. So technically you paid my breakfast, thanx for discussing the matter on your internet site.</text></comment>
<comment kind="meta"><author>commercial cleaning</author><text>Just switched my blog from Movable Type and lost all formatting. Is there a way to import the wordpress posts into another platform? You look like you'd know. Any kind of help is greatly appreciated!</text></comment>
<comment kind="meta"><author>Maryjo</author><url>http://community.brewtalkers.com/members/maryjo.5531/</url><text>Is it only me or do a few of the comments here look as if written by 
robots? :-P Anyway I want to keep up with anything fresh you post, where else do you write?</text></comment>
<comment kind="meta"><author>Vaughn</author><text>Ꮃhen I viеw your sіte in Chrοme it lоoks fine, hοwever in Edgе the fоoter covеrs 
everything. Quіck heads up, оtherwise vеry good blοg.</text></comment>
<comment kind="meta"><author>Desmond</author><text>My father told me on the topic of this blog while we were fixing the fence, and he was not lying, the webpage is genuinely amazing.</text></comment>
<comment kind="meta"><author>local seo expert</author><url>http://mapclimbers.com/audit</url><text>Such good articles and so few visitors? Your blog is nearly invisible in the search results, I checked with 
three engines. It deserves a top ranking and I say that as a fan.</text></comment>
<comment kind="meta"><author>wedding photographer tuscany</author><url>https://lucedoroweddings.it/en</url><text>Love the theme! Does it ever give browser compatibility problems? A number of my blog audience complain that 
mine doesn't operate in Explorer, any tips to fix would be welcome.</text></comment>
<comment kind="meta"><author>towing service</author><text><![CDATA[Is there an email newsletter? I can't to find the sign up link and don't want to miss any forthcoming post. Please allow me recognize.

Stop by my web-site: <a href="http://hookandhaul247.com">towing service</a>]]></text></comment>
<comment kind="meta"><author>Phyllis</author><url>http://phyllisgrant.yolasite.com</url><text>With so much content, do you run into copyright violation? A lot of what I authored myself or outsourced is 
poping up around the internet under other names. Looking for solutons to stop the plagorism.</text></comment>
<comment kind="meta"><author>print on demand shirts</author><url>https://teeforgeprints.com</url><text>Let's do a link exchange! You put mine in your sidebar, I put yours in my footer, and the traffic of 
both goes up. We have a hyperlink trade arrangement with many good blogs already.</text></comment>
<comment kind="meta"><author>Georgette</author><text>Do you have any widget that tweets new blog updates automatically? I have been after such a plug-in for ages and hoped you had some experience. I truly enjoy reading you.</text></comment>
<comment kind="meta"><author>Irwin</author><url>https://irwinbaxter.hatenablog.com/entry/2023/09/02</url><text>How much time does it take to run a well-established website like yours? I write in my diary 
daily and would like to move it online to share my feelings. Tips for brand new blog owners?</text></comment>
<comment kind="meta"><author>accountants for contractors</author><url>http://ledgerlark.co.uk</url><text><![CDATA[I tried bookmarking this post on Digg and Reddit but your share buttons did nothing. Could be my 
browser. Saved it by hand instead, it's too good to loose.

Also visit my page ... <a href="http://ledgerlark.co.uk/fees">accountants for contractors</a>]]></text></comment>
<comment kind="meta"><author>Nell</author><text>A friend from the gym recommended your website. I'm not positive whether he wrote this post himself, since no one else knows my problem in such detail. You're incredible!</text></comment>
<comment kind="meta"><author>крипто обменник</author><url>https://obmenbit24.pro</url><text>Your site loads in a blink where others take forever. What's the secret, a CDN or some caching plugin? I 
tested from four different browsers and it wins on all of them.</text></comment>
<comment kind="meta"><author>Deanne</author><text>The font on yuor blog is tiny on my tablett and the sidebar jumps to the botom. Might be a 
responsive theme issue? Thoguht you would want to know, great post otherwise</text></comment>
<comment kind="meta"><author>Harlan</author><url>https://harlanmott.medium.com</url><text>I'm a freelance writer and I feel I'd be a good asset to your blog. If you ever want some of the load taken off, I can supply articles in exchange for a backlink. Blast me an email!</text></comment>
<comment kind="meta"><author>Isidro</author><text>Do you make money with this blog? It has all the makings of going viral, only needs a boost at the start. I'd hate to see good content go unnoticed.</text></comment>
<comment kind="meta"><author>fence installation</author><text>Been following your web site a long time and finally found the courage to give a shout out from 
Lubbock Texas! Only wanted to mention the fantastic job.</text></comment>
<comment kind="meta"><author>botox clinic london</author><url>https://mayfairlineless.co.uk</url><text>Іs this a pаid themе or a frеe one yοu modifіed? Eithеr way the nіce qualіty writіng suits it, I wаnt the sаme for my wеbsite.</text></comment>
<comment kind="meta"><author>Wallace</author><text>Could the admin tell me how to get in touch? The contact page keeps timing out and I have some creative 
ideas for your blog you might like hearing. Looking forward to watch it grow.</text></comment>
<comment kind="meta"><author>buy youtube views</author><url>https://viewvolcano.com</url><text>I put your website on my list of top sites and submitted it to some social bookmarking places. Expect more traffic soon! Do check out mine as well and tell me your opinion.</text></comment>
<comment kind="meta"><author>Armando</author><url>http://www.jobsnearby.in/employer/armando-consulting/</url><text>My programmer keeps pushing me from PHP over to .net and I dislike the costs. What is this 
website built in? It runs so smooth that I'd copy whatever you do.</text></comment>
<comment kind="meta"><author>office furniture dubai</author><url>https://deskoasis.ae/chairs</url><text>I keep your blog open in a tab all day and refresh it for new posts. Is there a shedule? If I knew when you 
update I could get some work done hahah</text></comment>
<comment kind="meta"><author>proxy list socks5</author><url>http://socksharbor.net/free</url><text><![CDATA[Anyone else getting a security warning on this blog? My antivirus moaned a little but I came in regardless as the content is worth the risk. Have you any recommendations for staying safe?

Check out my website - <a href="http://socksharbor.net">proxy list socks5</a>]]></text></comment>
<comment kind="meta"><author>Selma</author><text>Would you mind stating which blog service you are with? Mine shuts down in June and I need a safeguarded place for my stuff. Sorry if its a dumb question</text></comment>
<comment kind="meta"><author>artificial grass installers</author><url>https://everlawnturf.co.uk/install</url><text>{Hey|Hi there|Good day}! My {cousin|brother|aunt} {recommended|suggested} this {web site|blog} and {he|she} 
has {never|not once} given {better|finer} advice. {Bookmarked|Saved as a favorite}!</text></comment>
<comment kind="meta"><author>Buford</author><url>https://shorturl.at/kwAZ7</url><text>None of the videos play and the pictures show as little red crosses, tried on two web browsers with the same outcome. Some linking issue I guess. Text is excellent still.</text></comment>
<comment kind="meta"><author>virtual office address</author><text>Do you have a Pinterest or Instagram for the blog? I want to pin this post for my followers but can't spot a button. Outstanding design by the way.</text></comment>
<comment kind="meta"><author>Janelle</author><url>http://janellefrey.doodlekit.com/blog</url><text><![CDATA[Every time I sit down to write a post my mind goes blank, yet you turn out piece after piece. Is it coffee? Meditation? Please share your routine with a struggling blogger.

my site - <a href="http://essaylantern.com">write my paper</a>]]></text></comment>
<comment kind="meta"><author>water damage restoration</author><url>https://drydockrestore.com/emergency</url><text>Your post came up first on AOL for a phrase I typed by accident. How did you achieve that 
ranking? I have paid two SEO firms and remain on page nine.</text></comment>
<comment kind="meta"><author>cheap domain names</author><url>http://namebarrel.biz/deals</url><text>I notice your blog has no sitemap and some brokenn links, witch may hurt it with the search engnies. Still the 
best weblog I read this month, keep it upp.</text></comment>
<comment kind="meta"><author>Dorian</author><url><![CDATA[http://classifieds.tundraweb.ca/index.php?page=user&action=pub_profile&id=9921]]></url><text><![CDATA[Mind if I translate this piece of writing for my own readers? Full credit of course, plus a 
link to your homepage.

Take a look at my web page: <a href="http://linguaswiftly.com">certified translation</a>]]></text></comment>
<comment kind="meta"><author>Marguerite</author><text>My mother in law printed out your whole website and keeps it in a binder, that's how I heard of it. Now I'm hooked too. Bookmarked!</text></comment>
<comment kind="meta"><author>shopify dropshipping course</author><url>https://cartcaptain.academy</url><text>Quick question, totally off subject. Is this site on shared hosting or a dedicated server? I need a reliable internet provider at a fair price and yours never seems down.</text></comment>
<comment kind="meta"><author>guest post service</author><url>http://outreachotter.com/packages</url><text>Dear webmaster, I am a long time admirer of your high quality blog. Are you accepting guest articles at present? Mine are 100% unique and would fit your audience whatever the topic.</text></comment>
<comment kind="meta"><author>Booker</author><url><![CDATA[http://forum.retrocade.eu/memberlist.php?mode=viewprofile&u=7745]]></url><text><![CDATA[Teh comments section loads realy slow for me and sometimes the page freezes in Firefox. Is it the ads? Just 
trying to help, I love this blog.

My homepage <a href="http://pctuneupwizard.net">speed up my pc</a>]]></text></comment>
<comment kind="meta"><author>Reggie</author><url>https://bit.ly/4aHn2Wc</url><text>I grabbed your RSS feed but it only shows the first line of every post. Can you switch it to full text? I read everything 
from my feed reader and hate to miss your great content.</text></comment>
<comment kind="meta"><author>minecraft server hosting</author><url>https://blockberth.gg/plans</url><text>What theme is this, does it have a name? I looked in the source and couldnt work it out. I want my blog to look exactly as professional.</text></comment>
<comment kind="meta"><author>Ophelia</author><text>Someone is lifting your posts word for word, I saw this very article on two other blogs. Do you take 
any steps against content theft? I ask since the same happens with my exclusive material.</text></comment>
<comment kind="meta"><author>Clifton</author><text><![CDATA[Addded to my favourites bar, right betwen the bank and the weather. Ill be checkng back for updates on this amazng site.

Also visit my blog post - <a href="http://tradesignalowl.com">binary options strategy</a>]]></text></comment>
<comment kind="meta"><author>business loans bad credit</author><url>http://fundladder.biz/apply-now</url><text>Our company is putting together a list of the best blogs in your niche and yours made the cut. All we 
ask is a reciprocal link on the homepage. Interested in the exchange?</text></comment>
<comment kind="meta"><author>gutter cleaning</author><url>https://leafawaycrew.com</url><text>This blog looks precisely like my old one, same layout and near enough the same colours, only on a 
whole other topic. Wonderful choice! Where did you download the template?</text></comment>
<comment kind="meta"><author>Mabel</author><text>I showed your site to my nephew who does computers and even he said it's well put together. He asks which CMS and what plugins. I only ask for more posts.</text></comment>
<comment kind="meta"><author>Francine</author><text>Yοur sitе keeps rеdirecting me tο the hοme page whеn I clіck older pοsts. Is іt a brοwser prοblem? I wаnt to rеad the entіre archіve.</text></comment>
<comment kind="meta"><author>ai content writer</author><url>https://scribblebolt.ai</url><text><![CDATA[It must take you hours to come up with articles this good. Don't you ever run dry of ideas? I had 
writer's block all last year and nearly closed my blog.

Look at my site :: <a href="https://scribblebolt.ai/trial">ai content writer</a>]]></text></comment>
<comment kind="meta"><author>Geneva</author><url>http://wiki.openkiln.org/User_talk:GenevaHulme</url><text>I left a comment earlier and it isn't showing, are they moderated or did it land in spam? 
It only said how much I like your blog, so here it is again.</text></comment>
<comment kind="meta"><author>laptop repair</author><url>http://chipmedics.in/service</url><text>Just wantd to say your webiste displays wierd on my android, the menu covers the artical. On the computer evrything is perfect. Hope its a easy fix</text></comment>
<comment kind="meta"><author>Henrietta</author><url>https://rebrand.ly/9t2kfa</url><text>Can I subscribe by e-mail instead of RSS? I never understood feeds. Put me on whatever list 
you have so that I get the latest posts of this weblog.</text></comment>
<comment kind="meta"><author>Lakisha</author><text>Is there a way to get rid of the popup? It blocks the whole article on my screen and the x is 
too small to hit. The little I could read was fantastic as always.</text></comment>
<comment kind="meta"><author>wordpress maintenance plans</author><text>Does your site get hit by brute force logins as well? Mine had 400 last night. Which security plugin keeps such a popular blog safe? Thanks in advance and great content.</text></comment>
<comment kind="meta"><author>Orville</author><url>https://www.instructables.com/member/orvillekemp/</url><text>A coworker sent me the link with just the word READ. So I did, and then I read 30 more 
posts, and now I'm behind on everything. Saving this website for later.</text></comment>
<comment kind="meta"><author>concrete driveway cost</author><url>https://slabsmiths.com.au</url><text>Have you considred making the blog layout a bit wider? There's an awfull lot of text for only one or 
two images, maybe space it out so peopel connect with it better.</text></comment>
<comment kind="meta"><author>Kendrick</author><text>Why is this blog not ranked higher? I had to dig through pages of junk on google to 
reach it. Maybe add more keywords and meta tags so people find you.</text></comment>
<comment kind="meta"><author>immigration consultant</author><url>https://maplepathvisa.ca/assessment</url><text><![CDATA[We stumbled on your website while researching for a class, and the teacher has now added it to our 
resources page. Would you link back to ours in return?

Visit my web site; <a href="https://maplepathvisa.ca">immigration consultant</a>]]></text></comment>
<comment kind="meta"><author>Susanne</author><url>http://www.reiseforum-sued.de/user/4410-susanne/</url><text>Which camera and which editor do you use for the blog? Or do you outsource it? Everything looks so polished compared with my website, I'm a bit jealous.</text></comment>
<comment kind="meta"><author>email list for sale</author><text>Hοw oftеn do yοu back uр this blοg? It wοuld be a trаgedy to lοse such cοntent. My οld host 
delеted everythіng withοut warnіng.</text></comment>
<comment kind="meta"><author>Annabel</author><text>Hi would you mind sharing how many visitors you get a day? I've had my blog for a year with barely any traffic and want to learn from sucessful sites like this.</text></comment>
<comment kind="meta"><author>standing desk</author><url>https://risewelldesks.com</url><text>Your blog takes about 20 seconds to open here in the mornings but is instant at night. Server 
overloaded from all the fans I suppose! Might be time to upgrade the hosting plan.</text></comment>
<comment kind="meta"><author>logo design cheap</author><url>http://markmint.design/49</url><text><![CDATA[Who made your logo and banner? The whole site has a very clean, user friendly feel and I would like to hire the same designer.

Here is my homepage: <a href="http://markmint.design">logo design cheap</a>]]></text></comment>
<comment kind="meta"><author>Shad</author><text>Do you alow reposting? Id like to feature this on my own web site, its better then anything my 
writers come up with. Let me knoww if thats alright.</text></comment>
<comment kind="meta"><author>junk removal</author><url>https://haulawayheroes.us/book</url><text>Hello! I found your blog through a link on another blog, which I found through a third. Anyway it is now in my bookmarks and the other two are not.</text></comment>
<comment kind="meta"><author>Tabitha</author><url>https://tabithaloom.weebly.com/blog</url><text>Is this WordPress or something custom? I keep hearing good things on other platforms but I'm nervous about switching and losing my rankings. What made you choose yours?</text></comment>
<comment kind="meta"><author>high da backlinks</author><url>http://linkfoundry.top/pbn</url><text>I like your content but Google apparently doesn't, it's buried. A handful of link swaps with sites like mine would 
push you up the results fast. Think it over, and keep up the blogging.</text></comment>
<comment kind="meta"><author>Gil</author><text>Wierd, your page shows up with no styling at all for me, only plain text on white. Tryed clearing the cache. Is the theme broken or is it my browswer?</text></comment>
<comment kind="meta"><author>video editing software crack</author><url>https://fullkeygenz.net/video</url><text>My sister recommended this blog, she reads it in the bath. I wasn't expecting much but the posts are superb and I've told two more relatives since.</text></comment>
<comment kind="meta"><author>Arlene</author><url>http://board.stitchcircle.com/user-22817.html</url><text><![CDATA[Any advice on keeping motivated? I begin a post, hate the first sentence, delete it, and that's 
the evening gone. Your blog makes it look so natural.

my web-site: <a href="http://calmleafcbd.net">cbd for anxiety</a>]]></text></comment>
<comment kind="meta"><author>cctv installation</author><text>Do you sell advertising space or sponsored posts on this website? I have a few clients in a similar area of interest. Also your RSS icon leads nowhere, fyi.</text></comment>
<comment kind="meta"><author>Elmo</author><text>Is there an app for your blog? I'd instal it right away. Reading in the mobile browser works but the pages are slow to laod on my old phone.</text></comment>
<comment kind="meta"><author>translation agency</author><url>http://verbatera.eu/quote</url><text>I'd like to contribute a guest post, 800 words on any subject you choose, original and plagiarism free. In 
return just one do-follow link in the author bio. Shall I send samples?</text></comment>
<comment kind="meta"><author>mobile car detailing</author><text>Heads up: the search box on your site returns a blank page whatever I type. I was trying to find more of 
your wonderful articles. Using Safari if that helps.</text></comment>
<comment kind="meta"><author>Noreen</author><text>How do you stop people stealing your pictures and text? I found an entire copy of my weblog on some foreign domain. Is a copyright notice any use at all? Excellent site btw.</text></comment>
<comment kind="meta"><author>reseller hosting</author><url>https://racknest.host/reseller</url><text>Wow, this page was on my screen before I let go of the mouse. Who's the host and what package? I would happily use your affiliate link.</text></comment>
<comment kind="meta"><author>Aimee</author><text><![CDATA[Just subscrbed to the feed and bookmarked you on three devises. Pleese dont ever stop 
posting, this is the only blog I still reed.

Take a look at my site: <a href="https://glamlashbox.com">magnetic eyelashes</a>]]></text></comment>
<comment kind="meta"><author>Conrad</author><url>http://forum.sailtrim.net/profile/conradw/</url><text>Is the blog run by one person or a team? The amount of quality content is unreal. If you are hiring writers or a moderator keep me in mind.</text></comment>
<comment kind="meta"><author>pinup casino</author><url>https://pinupvhod.click</url><text><![CDATA[Could you recommend some other blogs or websites that deal with the same subjects? I have read all of yours and need more.

My web page - <a href="https://pinupvhod.click/ru">pinup casino</a>]]></text></comment>
<comment kind="meta"><author>Odile</author><text>I get a certificate error each time I open your web site from the office but not from home. Thought I'd let you know in case it scares off readers. The posts are terrific.</text></comment>
<comment kind="meta"><author>affiliate marketing for beginners</author><url>https://commissioncamp.co/start</url><text>I noticed you don't monetize this blog, such a waste of good traffic. With content of this level you could be earning every month. Anyhow bookmarked, will check back to see if you did.</text></comment>
<comment kind="meta"><author>Kristy</author><url>https://buff.ly/3Vb9kXe</url><text>Hі! Dο you knοw if thеre is a plugіn to guаrd a blοg agаinst cοpying? I'm 
pаranoid abοut losіng what I wοrked hаrd on.</text></comment>
<comment kind="meta"><author>roof rack sale</author><url>http://cargocrest.com/racks</url><text>My boss recommended your website in a meeting, no joke. Half the department has it bookmarked now. Do you have a newsletter we could all join?</text></comment>
<comment kind="meta"><author>Milo</author><url>https://milohartley.github.io/reviews/</url><text><![CDATA[Your dark theme is cool but the links are impossible to see against the background. Which template is it? I'd like to try the light version on my blog.

Here is my website <a href="https://keyclackers.shop">mechanical keyboards</a>]]></text></comment>
<comment kind="meta"><author>sms marketing platform</author><url>https://textflock.io</url><text>I've been absent for a while but now I recall why I used to love this blog. How frequently do you 
update the web site these days? I'll try to check back more regular.</text></comment>
<comment kind="meta"><author>Paulette</author><text>When I print your posts the right edge gets cut off. Is there a printer friendly version or a 
pdf? I like to keep good articles in a folder to reread.</text></comment>
<comment kind="meta"><author>drone photography</author><text>Not sure if its intentionall but your sidebar is showing twice and the comment box is upside the footer. Im on Chrome latest verison. Awesome blog regardles.</text></comment>
<comment kind="meta"><author>Ambrose</author><url>http://qa.techburrow.org/user/ambrose_t</url><text>We seem to write about the same things, how about swapping blogroll links or each doing a guest article for 
the other? I think our readers would overlap nicely. Hope to hear from you!</text></comment>
<comment kind="meta"><author>online mba programs</author><url>http://degreecompass.info/mba</url><text>How do you get your posts indexed so fast? This one was in the search results minutes after it went 
up, whereas my blog waits weeks. Any SEO tricks you can spare?</text></comment>
<comment kind="meta"><author>cheap ray bans</author><url>http://www.shadesoutletsale.cc</url><text>{Do you|Would you} {mind|object} if I {quote|cite|borrow} {a few|some} of your {posts|articles} on my {blog|webpage}? {Credit|A link} will be {given|provided}. {Thanks|Cheers|Regards}!</text></comment>
<comment kind="meta"><author>Jerrold</author><url>https://jerroldpike.wixsite.com/home</url><text>Ive tryed to subscribe three times and the confirmaton mail never arrives. Could you add me manualy? Dont want to miss a single post from this websight.</text></comment>
<comment kind="meta"><author>chimney sweep</author><url>http://sootandstack.co.uk</url><text>My uncle has recommended this site to me every Christmas for five years and I finally looked. He's going to be 
unbearable when I admit that it's great. Added to favorites.</text></comment>
<comment kind="meta"><author>Rosario</author><text>Do you ever get stuck with nothing to say? I have had a blank draft open since March. Reading your 
weblog helps but then mine seems worse. How do you clear your thoughts?</text></comment>
<comment kind="meta"><author>blinds and shutters</author><url>https://slatwise.co.uk</url><text><![CDATA[Half of your page turns black when I rotate my tablet, is the theme meant to do so? 
I finished the article anyhow, it was that good.

my homepage: <a href="https://slatwise.co.uk/sale">blinds and shutters</a>]]></text></comment>
<comment kind="meta"><author>Darla</author><text><![CDATA[My dentist reccomended this weblog while my mouth was full so I could not argue. Turns out he has fine taste, bookmarkd.

Come by my page <a href="http://nightguardlab.net">custom mouth guards</a>]]></text></comment>
<comment kind="meta"><author>rummy app bonus</author><text><![CDATA[Dоes the RSЅ of this blоg cover the cоmments too or оnly posts? I wаnt every crumb dеlivered.

My web blog - <a href="https://rummyraja51.in">rummy app bonus</a>]]></text></comment>
<comment kind="meta"><author>cloud backup for business</author><url>http://vaultheron.com</url><text><![CDATA[In which country is your server sitting? From Peru the website arrives like lightning, 
while my own host needs a siesta between two pages.

See my homepage <a href="http://vaultheron.com/plans">cloud backup for business</a>]]></text></comment>
<comment kind="meta"><author>Stuart</author><text><![CDATA[A student of mine handed in your post as his own essay, so I have plagiarism to thank for finding this excelent blog.

my page ... <a href="https://tutorsprout.org">online tutoring</a>]]></text></comment>
<comment kind="meta"><author>kurs angielskiego</author><url>https://mowswobodnie.pl</url><text><![CDATA[Your links page has room for one more I see. Exchange with me? Both our rankings would 
smile from it.

Here is my web blog: <a href="https://mowswobodnie.pl/kursy">kurs angielskiego</a>]]></text></comment>
<comment kind="meta"><author>sofa cleaning singapore</author><text><![CDATA[Whatt platform lets you have such tidy archives? Mine throws all the posts in one heap and visitros give up.

Visit my page <a href="https://plushrevive.sg">sofa cleaning singapore</a>]]></text></comment>
<comment kind="seo-advert"><author>Balaji Cargo Packers</author><url>https://www.balajisafecargo.in</url><text>We provide household shifting, office relocation and bike transport all over India at affordable rates. Trained staff, quality packing material and transit insurance. Call 90000 55512 for free quotation.</text></comment>
<comment kind="seo-advert"><author>Greg Thompson</author><url>https://redstoneroofal.com</url><text>Redstone Roofing is a family owned contractor serving Huntsville and surrounding areas since 1998. Shingle, metal and flat roofs. Licensed and insured. https://redstoneroofal.com (256) 555-0142</text></comment>
<comment kind="seo-advert"><author>techvedainfo</author><text><![CDATA[Techveda is a leading <a href="https://techvedainfo.com/">mobile app development company</a> delivering scalable Android, iOS and Flutter solutions to startups and enterprises across the globe.]]></text></comment>
<comment kind="seo-advert"><author>Shreya Nanda</author><url>https://dermarootclinic.in/</url><text>Looking for the best skin specialist in Bhubaneswar? Dermaroot Clinic offers acne scar treatment, chemical peel, PRP and laser at reasonable cost. Book your appointment today.</text></comment>
<comment kind="seo-advert"><author>Emergency Plumber Bristol</author><url>https://avonflowplumbing.co.uk/</url><text>24/7 plumbers, no call out fee. Ring 0117 496 0321</text></comment>
<comment kind="seo-advert"><author>Lucy Zhang</author><text>Ningbo Haorui Machinery Co., Ltd. is a professional manufacturer of injection molding machine, blow molding machine and auxiliary equipments with more than 18 years experience. Our factory covers an area of 36,000 square meters and has passed ISO9001 and CE certification. The products are exported to over 60 countries in Europe, South America, Middle East and Southeast Asia and enjoy high reputation among customers. We insist on quality first and accept OEM and ODM orders. Warmly welcome new and old friends to send inquiry and visit our factory.
https://www.haoruimachine.com/products/</text></comment>
<comment kind="seo-advert"><author>tigerexch247</author><text>India's most trusted online cricket ID provider. Minimum deposit 100, instant withdrawal, 24 hour customer support on WhatsApp. Join now https://tigerplayexch.in</text></comment>
<comment kind="seo-advert"><author>Alan Whitaker</author><url>https://whitakerbooks-cpa.com</url><text>Our firm handles bookkeeping, payroll and tax preparation for small businesses so owners can focus on what they do best. Schedule a free 30 minute consultation.</text></comment>
<comment kind="seo-advert"><author>Silver Jewellery Wholesale</author><text><![CDATA[Buy handmade <a href="https://www.pinkcitysilvercraft.com/moonstone">moonstone jewelry</a> direct from manufacturer. 10,000+ designs in rings, pendants and bracelets, worldwide shipping, low MOQ.]]></text></comment>
<comment kind="seo-advert"><author>Madhuri Patil</author><text>Join Infospark Institute for Java, Python and Data Analytics course with live projects and 100% placement support. New batch starting from Monday. Free demo class. https://infosparkpune.in/enroll</text></comment>
<comment kind="seo-advert"><author>sparkleproclean</author><url>https://sparkleproadelaide.com.au</url><text>Sparkle Pro offers residential and commercial cleaning across Adelaide using eco-friendly products. Bond back guarantee on every vacate clean.</text></comment>
<comment kind="seo-advert"><author>Yusuf Demir</author><text>Hair transplant in Istanbul with Sapphire FUE and DHI technique. Package includes 4 star hotel, VIP transfer and translator. Get free analysis: https://www.bosphorushairmed.com</text></comment>
<comment kind="seo-advert"><author>Luxury Flats Noida</author><url>https://www.aurelia-greens150.in/</url><text>Aurelia Greens is a newly launched residential project in Sector 150 offering spacious 3 and 4 BHK apartments with world class amenities such as clubhouse, swimming pool, gymnasium, jogging track and kids play area. The township is spread over 12 acres with 80% open green space and enjoys excellent connectivity to the expressway, metro station and upcoming international airport. Reputed schools, hospitals and malls are within 10 minutes drive. RERA approved, flexible payment plan and home loan from all major banks. Download brochure and price list at https://www.aurelia-greens150.in/ or call 90000 55578 for site visit.</text></comment>
<comment kind="seo-advert"><author>Nicole Harris</author><text><![CDATA[Stressed about deadlines? Our 500+ native writers deliver <a href="https://www.scholarsprint.com/">assignment help</a> in every subject with free Turnitin report and unlimited revisions. Flat 30% off on first order.]]></text></comment>
<comment kind="seo-advert"><author>cabsinmysore</author><text>Innova and tempo traveller on rent https://chamundicabs.in</text></comment>
<comment kind="seo-advert"><author>Patrick O'Neill</author><text>We supply and fit composite doors, uPVC windows and conservatories throughout Cork. 10 year guarantee on all work. Visit www.leesideglazing.ie for a no obligation quote.</text></comment>
<comment kind="seo-advert"><author>Business Setup Dubai</author><url>https://setupsouq.ae/</url><text>Start your company in UAE mainland or freezone within 3 days. Trade license, investor visa, PRO services and bank account opening under one roof.</text></comment>
<comment kind="seo-advert"><author>Rakesh Soni</author><text>We are manufacturer, supplier and exporter of industrial valves, ball valve, gate valve and butterfly valve from Ahmedabad, Gujarat.
Website: https://www.flowkingvalves.co.in
Email: sales@flowkingvalves.co.in</text></comment>
<comment kind="seo-advert"><author>streamkingiptv</author><text>Over 20,000 live channels and VOD in 4K with no buffering. Works on Smart TV, Firestick and phone. [Get a 24h free trial](https://streamkingott.net/trial)</text></comment>
<comment kind="seo-advert"><author>Diane Foster</author><url>https://www.gentlehandshomecare.org</url><text>Gentle Hands provides compassionate in-home care for seniors, including meal preparation, medication reminders and companionship. Serving all of Montgomery County.</text></comment>
<comment kind="seo-advert"><author>RO Service Near Me</author><text>Water purifier repair at doorstep just Rs 199. Call 90000 55534</text></comment>
<comment kind="seo-advert"><author>Ali Hassan</author><text><![CDATA[Download the latest version of <a href="https://spotimodz.com/">music premium mod apk</a> and enjoy ad free songs, unlimited skips and offline mode. 100% safe, no root needed.]]></text></comment>
<comment kind="seo-advert"><author>Kashmir Tour Packages</author><url>https://chinarvalleytrips.com</url><text>Explore Srinagar, Gulmarg, Pahalgam and Sonmarg with local experts. 5N/6D from Rs 13,999 per person including houseboat stay, meals and cab. https://chinarvalleytrips.com/offers</text></comment>
<comment kind="seo-advert"><author>Steven Marsh</author><text>Need cash for your house? We purchase homes in any condition in the Kansas City area. No agents, no repairs, close in as little as 7 days. https://www.heartlandcashoffer.com</text></comment>
<comment kind="seo-advert"><author>ranklift_seo</author><url>https://rankliftmedia.com/</url><text>RankLift is a result driven digital marketing agency offering SEO, Google Ads, social media management and content marketing. We help brands increase traffic, leads and ROI.</text></comment>
<comment kind="seo-advert"><author>Sunita Rawat</author><text><![CDATA[Aarogyam Fertility is one of the top <a href="https://aarogyamfertility.in/">IVF centre in Dehradun</a> with high success rate. IUI, ICSI, egg freezing facility available with easy EMI option.]]></text></comment>
<comment kind="seo-advert"><author>Towing Service Fresno</author><url>https://valleyhooktow.com/</url><text>Valley Hook Towing
2218 N Larkmead Ave, Fresno, CA 93722
(559) 555-0117
Flatbed towing, jump starts, lockouts and fuel delivery. Open 24 hours.</text></comment>
<comment kind="seo-advert"><author>Marta Nowak</author><text>Oferujemy profesjonalne sprzątanie biur i mieszkań na terenie Warszawy. Atrakcyjne ceny, szybkie terminy. https://czystykat-serwis.pl</text></comment>
<comment kind="seo-advert"><author>customboxeshub</author><text>Make your product stand out on the shelf with custom printed packaging. We produce mailer boxes, rigid boxes, soap boxes, candle boxes and mylar bags in any size, shape and finish. Choose from kraft, corrugated or cardstock with matte, gloss, spot UV, foiling and embossing options. There are no die or plate charges and our designers will prepare a 3D mockup free of cost. Orders start from only 100 units, with a turnaround of 8 to 10 business days and free shipping across USA and Canada. Request an instant quote today at https://customboxeshub.us/quote and get 20% discount.</text></comment>
<comment kind="seo-advert"><author>Jennifer Boyd</author><text>Shop trendy plus size dresses, tops and activewear at unbeatable prices. New arrivals every week and free returns. [Curvella Boutique](https://curvellaboutique.com)</text></comment>
<comment kind="seo-advert"><author>Famous Astrologer in Sydney</author><url>https://panditraghavji.com.au</url><text>Pandit Raghav ji has 25 years experience in palm reading, horoscope matching, negative energy removal and get your ex love back. 100% privacy. Permanent solution.</text></comment>
<comment kind="seo-advert"><author>Tom Bradley</author><text>Skip hire in Kent from £95. https://medwayskipco.co.uk</text></comment>
<comment kind="seo-advert"><author>hostnimbus</author><text><![CDATA[Get blazing fast <a href="https://hostnimbus.in/vps">cheap VPS hosting</a> with NVMe storage, full root access, DDoS protection and 99.9% uptime. Plans start at $3.49/month.]]></text></comment>
<comment kind="seo-advert"><author>Alia Sharma</author><url>http://www.aliaelite.in/</url><text>Our agency provides high class escorts in Hyderabad for parties, business trips and private evenings. Verified profiles, discreet service, cash payment, available day and night.</text></comment>
<comment kind="seo-advert"><author>Solar Company Lahore</author><text>Cut your electricity bill up to 90%. Tier 1 panels, hybrid inverters and net metering handled by our certified engineers. Free survey https://roshansolartech.pk/</text></comment>
<comment kind="seo-advert"><author>Howard Klein</author><text><![CDATA[Injured in an accident? The attorneys at Klein & Marlow have recovered millions for clients across New Jersey. You pay nothing unless we win. Call 201-555-0168 or visit https://kleinmarlowlaw.com]]></text></comment>
<comment kind="seo-advert"><author>organicspicesindia</author><url>https://malabarpod.com</url><text>Buy farm fresh cardamom, black pepper and cloves online.</text></comment>
<comment kind="seo-advert"><author>Tran Van Minh</author><text>Công ty chúng tôi chuyên thiết kế và thi công nội thất chung cư, biệt thự trọn gói, giá tại xưởng, bảo hành 5 năm. Xem thêm https://noithatmocan.vn</text></comment>
<comment kind="seo-advert"><author>School ERP Software</author><text><![CDATA[Manage admissions, fees, attendance, exams and transport from a single dashboard. EduSetu is cloud based <a href="https://www.edusetuerp.com/">school management software</a> trusted by 1200+ institutions. Request free demo.]]></text></comment>
<comment kind="seo-advert"><author>Karen Doyle</author><url>https://www.willowcreekdentalco.com</url><text>At Willow Creek Dental we offer cleanings, whitening, Invisalign and same day crowns in a relaxed setting. New patients welcome and most insurance accepted.</text></comment>
<comment kind="seo-advert"><author>MBBS Abroad</author><url>https://www.medwingsedu.in/</url><text>Study MBBS in Georgia, Russia, Kazakhstan and Uzbekistan at low fees with no donation. Medwings Education is an authorised representative of 40+ government medical universities recognised by WHO and NMC. We give complete assistance from counselling, university selection and documentation to visa, air ticket, forex and hostel with Indian mess. More than 3000 students are already placed through us. English medium course, no IELTS needed, only NEET qualification is required. Limited seats for September intake so hurry up. Helpline 90000 55591, offices in Delhi, Jaipur, Indore and Patna.</text></comment>
<comment kind="seo-advert"><author>Javier Ruiz</author><text>Empresa de mudanzas en Madrid con más de 20 años de experiencia. Guardamuebles, embalaje y montaje. Pide presupuesto sin compromiso en https://mudanzaselmadrono.es</text></comment>
<comment kind="seo-advert"><author>laptoprepair24</author><text>All brand laptop screen, battery, keyboard replacement and chip level motherboard service at your home in Thane. Genuine parts with 90 days warranty. https://lapmedics.in/thane</text></comment>
<comment kind="seo-advert"><author>Brooke Sanders</author><url>https://www.saltgrassrentals.com/</url><text><![CDATA[Book your next getaway in one of our pet friendly <a href="https://www.saltgrassrentals.com/">Gulf Shores vacation rentals</a>. Beachfront condos, private pools and no booking fees.]]></text></comment>
<comment kind="seo-advert"><author>ISO Certification Consultants</author><text>We provide ISO 9001, 14001, 27001 and HACCP certification in Saudi Arabia, Oman and Bahrain. Gap analysis, documentation, training and audit at lowest cost.</text></comment>
<comment kind="seo-advert"><author>Nitin Chawla</author><text>Instant personal loan upto 5 lakh https://paisajhat.in</text></comment>
<comment kind="seo-advert"><author>Artificial Grass Installers</author><url>https://foreverturfnv.com</url><text>Transform your yard with premium synthetic turf. Kid safe, pet safe and green all year with zero watering. Financing available. https://foreverturfnv.com/estimate</text></comment>
<comment kind="seo-advert"><author>Cindy Liu</author><text>We are LED strip light factory in Shenzhen, supply COB strip, neon flex and aluminum profile. 5 years warranty, free sample can be sent. www.lumiwaveled.cn</text></comment>
<comment kind="seo-advert"><author>weddingbellsplanner</author><text><![CDATA[From venue selection to decor, catering and guest hospitality, we plan everything. Hire the best <a href="https://weddingbellsudaipur.com">destination wedding planner in Rajasthan</a> and make your big day memorable.]]></text></comment>
<comment kind="seo-advert"><author>Ronald Hayes</author><text>Hayes Heating and Air installs and services all makes of furnaces, heat pumps and central AC. Ask about our $79 seasonal tune-up. 614-555-0183</text></comment>
<comment kind="seo-advert"><author>Buy Google Reviews</author><url>https://reviewrocketsmm.com/</url><text>Non drop 5 star reviews from aged local profiles. Boost your business reputation fast. Replacement guarantee, 24 hours reply. https://reviewrocketsmm.com/shop</text></comment>
<comment kind="seo-advert"><author>Anil Kurian</author><text>Sanjeevani Ayur Retreat located on the bank of Periyar river offers authentic Panchakarma, weight loss, stress relief and spine care programs under supervision of experienced doctors. Packages of 7, 14 and 21 days include cottage accommodation, vegetarian meals, daily yoga and airport pickup. All our medicines are prepared in own pharmacy from herbs grown in the campus. Guests from more than 35 countries have experienced our healing tradition. Special monsoon discount is now available for early booking. For tariff and availability please visit https://www.sanjeevaniayurretreat.com/packages</text></comment>
<comment kind="seo-advert"><author>printmytee</author><url>https://printmytee.store</url><text>Custom t-shirts, hoodies and caps. No minimum order!</text></comment>
<comment kind="seo-advert"><author>Melissa Grant</author><text>Our Scottsdale med spa specializes in Botox, fillers, microneedling and medical weight loss. First time clients save $50. [Book online](https://desertdewaesthetics.com/book)</text></comment>
<comment kind="seo-advert"><author>Security Guard Company</author><url>https://ironwatchprotective.ca/</url><text>Licensed guards for construction sites, retail, condos and events across the GTA. Mobile patrol and fire watch available on short notice.</text></comment>
<comment kind="seo-advert"><author>Budi Santoso</author><text><![CDATA[Kami melayani <a href="https://sedotwcmakmur.co.id">jasa sedot WC Surabaya</a> 24 jam, harga murah dan bergaransi. Hubungi kami sekarang juga.]]></text></comment>
<comment kind="seo-advert"><author>gemsandrudraksha</author><text>Original Nepali rudraksha 1 to 14 mukhi with lab certificate, energised before dispatch. Cash on delivery all India. https://shivkripabeads.com/</text></comment>
<comment kind="seo-advert"><author>Philip Warren</author><url>https://www.northgatemsp.com</url><text>Northgate delivers managed IT services, cloud migration and cybersecurity for law firms and medical practices. Flat monthly pricing and a 15 minute response time. https://www.northgatemsp.com</text></comment>
<comment kind="seo-advert"><author>Cash for Cars Brisbane</author><text>Get up to $9,999 for old, damaged or unwanted vehicles. Free towing, paperwork done, paid on the spot. https://qldautocashers.com.au</text></comment>
<comment kind="seo-advert"><author>Heena Parmar</author><text>Bridal makeup and mehndi artist in Surat, bookings open</text></comment>
<comment kind="seo-advert"><author>dataentryoutsource</author><text><![CDATA[Reduce your operating cost by 60% when you <a href="https://www.keystrokebpo.com/">outsource data entry services</a> to us. 99.9% accuracy, quick turnaround and strict confidentiality. Try our free pilot project.]]></text></comment>
<comment kind="seo-advert"><author>Stefan Braun</author><text>Wir kaufen Ihren Gebrauchtwagen zum Bestpreis, auch mit Motorschaden oder ohne TÜV. Kostenlose Abholung bundesweit. https://autoankauf-fairdirekt.de</text></comment>
<comment kind="seo-advert"><author>Pest Control Chennai</author><url>https://www.termishieldpest.in</url><text>Termite, cockroach, bed bug and rodent control by government approved odourless chemicals. Safe for kids and pets. AMC available for apartments and hotels.</text></comment>
<comment kind="seo-advert"><author>Angela Price</author><text>Planning a move? Two Oaks Moving has been helping families and businesses in the Carolinas relocate for over fifteen years. Our background-checked crews handle packing, furniture disassembly, pianos, safes and antiques with care, and every truck arrives stocked with blankets and wardrobe boxes at no extra charge. We offer local, long distance and senior moves, as well as climate controlled storage by the month. Pricing is hourly with no hidden fees.

Two Oaks Moving
410 Brindle Park Dr, Charlotte NC 28217
704-555-0139
https://twooaksmoving.com</text></comment>
<comment kind="seo-advert"><author>aviatorwin99</author><text>Play aviator, win real cash daily https://aviatorwin99.in</text></comment>
<comment kind="seo-advert"><author>Sameer Qureshi</author><text><![CDATA[Rent a Ferrari, Rolls Royce or G63 with zero deposit and free delivery anywhere in the city. <a href="https://www.velocerentals.ae/">Luxury car rental Dubai</a> daily weekly monthly rates.]]></text></comment>
<comment kind="seo-advert"><author>Office Furniture Manufacturer</author><url>https://www.worknestfurniture.in/</url><text>Worknest is the leading manufacturer of modular workstations, executive tables, revolving chairs and storage units in Delhi NCR. Factory price and bulk orders accepted.</text></comment>
<comment kind="seo-advert"><author>Wendy Larson</author><text>Healthy, vet checked mini goldendoodle puppies ready for their forever homes. Family raised with a 2 year health guarantee, nationwide delivery. https://sunnyacredoodles.com/available</text></comment>
<comment kind="seo-advert"><author>bulksmsgateway</author><text>Send promotional and transactional SMS, OTP and WhatsApp API messages at 9 paisa. DLT support free. Sign up and get 100 test credits https://textdoot.com</text></comment>
<comment kind="seo-advert"><author>Ahmed Mostafa</author><text>أفضل شركة نقل عفش بجدة مع الفك والتركيب والتغليف بأسعار مناسبة وعمالة مدربة https://naqlalsafwa.com</text></comment>
<comment kind="seo-advert"><author>Driving School Birmingham</author><url>https://passlanedriving.co.uk</url><text>Manual and automatic lessons, intensive courses, high pass rate.</text></comment>
<comment kind="seo-advert"><author>Ramya Krishnan</author><text><![CDATA[Discover pure handwoven <a href="https://www.pattuveedu.com/kanchipuram">Kanchipuram silk sarees</a> for wedding and festivals, directly from weavers with silk mark. Video call shopping available.]]></text></comment>
<comment kind="seo-advert"><author>fencemastersokc</author><text>Wood, vinyl, chain link and ornamental iron fencing for homes and businesses in Oklahoma City. Free on-site estimates and most jobs finished in two days.</text></comment>
<comment kind="seo-advert"><author>Oliver Hunt</author><text>Create studio quality videos from text in seconds with ClipGenie AI. No editing skills needed, 120 voices, 40 languages. Start free at https://clipgenie-ai.app</text></comment>
<comment kind="seo-advert"><author>Canada PR Consultants</author><url>https://www.northstarvisaz.com/</url><text>Want to settle in Canada or Australia? Check your eligibility for Express Entry, PNP and skilled visa with our registered experts. https://www.northstarvisaz.com/free-assessment</text></comment>
<comment kind="seo-advert"><author>Gaurav Mishra</author><text>Skyline Air Ambulance provides ICU equipped charter aircraft and train ambulance from Patna, Ranchi and Guwahati with MD doctor and paramedic team. We give bed to bed transfer of critical patient at very genuine fare without any hidden charge. Ventilator, cardiac monitor, oxygen cylinder and all life saving equipments are available during whole journey. Our booking desk is working 24 hours and 365 days, so you can contact us any time in emergency situation.
Web@ https://www.skylinemedevac.in/air-ambulance-patna/
More@ https://www.skylinemedevac.in/train-ambulance-ranchi/</text></comment>
<comment kind="seo-advert"><author>vapeworld_ae</author><text>Disposable vapes and pods, 1 hour delivery. vapeworldjbr.ae</text></comment>
<comment kind="seo-advert"><author>Christine Bell</author><url>https://www.bellharborrealty.com</url><text>Whether you're buying your first home or selling a waterfront estate, our award winning agents know the Sarasota market inside and out. Search all MLS listings on our site.</text></comment>
<comment kind="seo-advert"><author>Scaffolding Hire</author><text><![CDATA[Safe, compliant and on time. We supply <a href="https://upriggscaffold.co.nz/">scaffolding in Christchurch</a> for residential builds, reroofs and commercial projects.]]></text></comment>
<comment kind="seo-advert"><author>Paolo Greco</author><text>Pronto intervento idraulico a Roma 24 ore su 24, anche festivi. Preventivo gratuito su https://idraulicolampo-roma.it</text></comment>
<comment kind="seo-advert"><author>herbalvigor</author><url>https://herbalvigorlabs.com/</url><text>GlucoCalm is an all natural supplement made with 11 plant extracts to support healthy blood sugar and energy. Made in a GMP facility. 60 day money back guarantee, order from official website only.</text></comment>
<comment kind="seo-advert"><author>Jatin Sethi</author><text>Buy unlisted and pre IPO shares at best price with same day transfer in your demat. Research reports free for registered clients [unlisted share price list](https://preipobazaar.co.in/)</text></comment>
<comment kind="seo-advert"><author>Airport Taxi Luton</author><text>Fixed fare transfers to Heathrow, Gatwick and Stansted with meet and greet, flight monitoring and free child seats. Book online https://lutonswiftcars.co.uk or call 020 7946 0455</text></comment>
<comment kind="seo-advert"><author>Samantha Reed</author><url>https://inkwellcrest.com/</url><text>We publish, edit, format and market your book while you keep 100% of the royalties. Talk to a publishing consultant at Inkwell Crest today and become a bestselling author.</text></comment>
<comment kind="seo-advert"><author>tmtbarsupplier</author><url>https://lohashaktisteel.com</url><text>Fe 550D TMT bars at wholesale rate, check today price</text></comment>
<comment kind="seo-advert"><author>Kwame Asante</author><text>Litigation free plots of land for sale at Oyibi, Prampram and Kasoa with flexible payment up to 24 months. Registered title. https://goldcoastacres.com.gh</text></comment>
<comment kind="seo-advert"><author>Clipping Path Service</author><text><![CDATA[We offer hand drawn <a href="https://pathpixelstudio.com">clipping path</a>, ghost mannequin, shadow creation and jewelry retouching from $0.29 per image. 3000 images daily capacity. Send 2 photos for free trial.]]></text></comment>
<comment kind="seo-advert"><author>Derek Olson</author><url>https://olsontreeandstump.com/</url><text>Olson Tree and Stump provides trimming, removals, stump grinding and storm cleanup in Duluth. Certified arborist on staff. 218-555-0126 https://olsontreeandstump.com/</text></comment>
<comment kind="seo-advert"><author>Play School Franchise</author><text>Start your own preschool with low investment and zero royalty. Little Acorns Kids is a fast growing chain with 180 centres in 14 states. We give full support in site selection, interior, curriculum, teacher training, marketing and admissions, so no previous experience in education is required. You only need 1500 sq ft area on ground floor and passion for children. Return on investment within 12 to 18 months. It is an ideal business opportunity for women entrepreneurs and retired persons. Fill the enquiry form on https://littleacornskids.in/franchise and our executive will call you back.</text></comment>
<comment kind="seo-advert"><author>Irina Sokolova</author><text>Ремонт квартир под ключ в Москве. Договор, гарантия 3 года, выезд замерщика бесплатно. https://remont-uyutgrad.ru</text></comment>
<comment kind="seo-advert"><author>replicawatchesking</author><text>Top grade super clone watches with Swiss movement, sapphire glass and box. Discreet worldwide shipping. https://chronotwin.to/new-arrivals</text></comment>
<comment kind="seo-advert"><author>Farah Siddiqui</author><url>https://oudalmisk.com/</url><text>Long lasting alcohol free attars and Arabic perfumes for men and women. Buy 2 get 1 free this week only.</text></comment>
<comment kind="seo-advert"><author>Waterproofing Contractors</author><text><![CDATA[Terrace leakage? Wall dampness? Get permanent solution with 10 years warranty from expert <a href="https://www.drysealhyd.in/">waterproofing services in Hyderabad</a>. Inspection is free.]]></text></comment>
<comment kind="seo-advert"><author>Luke Patterson</author><text>Party bus and limo hire Perth https://glitzrides.com.au</text></comment>
<comment kind="seo-advert"><author>guestpostseller</author><text>High DA dofollow guest posts and niche edits on real traffic websites. Tech, health, finance, casino accepted. Permanent links, payment after live. Sheet available at https://linkharvestpro.com</text></comment>
<comment kind="seo-advert"><author>Dr. Anupama Rao</author><url>https://www.sukhihomeopathy.com</url><text>Sukhi Homeopathy gives safe and side effect free treatment for thyroid, PCOD, psoriasis, migraine and hair fall. Online consultation with medicine home delivery.</text></comment>
<comment kind="seo-advert"><author>Shipping Containers for Sale</author><text>New and used 20ft and 40ft containers, wind and watertight, delivered to your site within a week. Rent to own options. [View inventory](https://boxyardcontainers.com/stock)</text></comment>
<comment kind="seo-advert"><author>Renata Souza</author><text>Somos especialistas em conserto de geladeiras e máquinas de lavar em Curitiba. Atendimento no mesmo dia. Acesse https://friotecassistencia.com.br</text></comment>
<comment kind="seo-advert"><author>Bail Bonds San Antonio</author><url>https://alamofastbail.com</url><text>Fast, confidential bail 24 hours a day. Call 210-555-0174.</text></comment>
<comment kind="seo-advert"><author>Tarun Khanna</author><text><![CDATA[Blockforge Labs is a pioneer <a href="https://blockforgelabs.io/">blockchain development company</a> which builds smart contracts, DeFi platforms, crypto wallets and white label exchanges for clients worldwide. Our team of 150+ certified developers follows agile methodology to deliver secure, scalable and feature rich products within your budget and timeline. We also provide <a href="https://blockforgelabs.io/ai">AI chatbot development</a>, metaverse solutions and dedicated resources on hourly basis. Share your idea with our business analyst and launch your own platform in just 10 days. NDA will be signed before discussion.]]></text></comment>
<comment kind="seo-advert"><author>cakesnblooms</author><text>Order fresh eggless cakes, bouquets and personalised gifts online with 2 hour delivery in 300 cities. Use code SWEET15 https://cakesnblooms.co.in</text></comment>
<comment kind="seo-advert"><author>Gary Simmons</author><text>Simmons Concrete pours driveways, patios, sidewalks and foundations in the greater Wichita area. Stamped and stained finishes are our specialty. Call for a free bid.</text></comment>
<comment kind="seo-advert"><author>NDIS Provider Melbourne</author><url>https://www.carewattle.com.au/</url><text>Registered provider offering supported independent living, community participation, respite and support coordination. Vacancies now in the western suburbs. https://www.carewattle.com.au/sil</text></comment>
<comment kind="seo-advert"><author>Emre Yılmaz</author><text>Ankara'da kombi servisi, petek temizliği ve klima bakımı. Aynı gün servis, uygun fiyat. https://baskentkombiusta.com</text></comment>
<comment kind="seo-advert"><author>gymequipmentfactory</author><text><![CDATA[Setting up a gym? Buy treadmills, racks and strength machines straight from the <a href="https://www.ironbullfitness.in">gym equipment manufacturer in Meerut</a> and save 40%.]]></text></comment>
<comment kind="seo-advert"><author>Holly Spencer</author><url>https://hollyspencerphoto.co.uk</url><text>Natural, relaxed wedding and newborn photography covering Surrey, Sussex and Hampshire. Packages from £650, now taking bookings for next summer.</text></comment>
<comment kind="seo-advert"><author>Detective Agency Delhi</author><text>Pre matrimonial verification, loyalty test, surveillance and corporate investigation by ex police officers. Fully confidential with proof. https://hawkeyesleuths.in</text></comment>
<comment kind="seo-advert"><author>Jun Park</author><text>Korean skincare at wholesale prices: https://seoulglowmart.com</text></comment>
<comment kind="seo-advert"><author>Morocco Desert Tours</author><url>https://www.saharanomadtrails.com</url><text>We are a local berber team organize private tours from Marrakech and Fes to Merzouga dunes, with camel ride and night in luxury camp under the stars. Our drivers speak English, Spanish and French and all vehicles is 4x4 with air conditioning. You can choose 3 days, 5 days or 10 days itinerary or we make a program special for you according your time and budget. On the way you will visit Ait Benhaddou kasbah, Dades valley and Todra gorges and drink tea with nomad family. Best price guarantee without intermediary. Contact us for more informations https://www.saharanomadtrails.com/contact</text></comment>
<comment kind="seo-advert"><author>Vanessa Cole</author><text>Bad credit holding you back? Our specialists dispute late payments, collections and charge-offs so you can qualify for the home or car you deserve. https://scorerisecredit.com</text></comment>
<comment kind="seo-advert"><author>cctvinstallers01</author><text>HD and IP camera installation, biometric attendance, video door phone and intercom for home, shop and factory. 4 camera kit only 11,500 with fitting.</text></comment>
<comment kind="seo-advert"><author>Mathieu Girard</author><text><![CDATA[Entreprise de couverture à Nantes : rénovation de toiture, démoussage, zinguerie. Devis gratuit sous 24h. <a href="https://toitures-girard44.fr">couvreur Nantes</a>]]></text></comment>
<comment kind="seo-advert"><author>Online Quran Academy</author><url>https://tajweedhome.com/</url><text>One to one classes for kids and adults with certified tutors. Flexible timing for USA, UK and Canada students. Register for 3 days free trial at https://tajweedhome.com/</text></comment>
<comment kind="seo-advert"><author>Neil Bhandari</author><text>Our restaurant POS handles billing, inventory, QR menu and online orders in one app. Works offline also. Plans from 499 per month. https://tablotpos.com/pricing</text></comment>
<comment kind="seo-advert"><author>Granite Countertops Orlando</author><url>https://stonehavenfl.com</url><text>Quartz and granite from $29/sq ft installed. Free sink!</text></comment>
<comment kind="seo-advert"><author>Riya Oberoi</author><text><![CDATA[Spend a memorable evening with educated and charming companions. <a href="https://riyaoberoi.co.in/">Mumbai escorts service</a> near all five star hotels, real photos, no advance.]]></text></comment>
<comment kind="seo-advert"><author>uniformsupplierksa</author><text>Manufacturer of coveralls, safety vests, chef coats, scrubs and school uniforms with logo embroidery. Bulk supply to Riyadh, Dammam and Jeddah. https://libasworkwear.com</text></comment>
<comment kind="seo-advert"><author>Keith Morrow</author><text>Morrow Auto Glass comes to your home or office for windshield replacement and chip repair. We bill your insurance directly and back every job with a lifetime warranty. https://morrowautoglass.com</text></comment>
<comment kind="seo-advert"><author>Trademark Registration</author><url>https://brandkavach.in/</url><text>Protect your brand name and logo in 3 easy steps. Free search, filing by expert attorney, objection reply and renewal. Only Rs 1499 plus govt fee.</text></comment>
<comment kind="seo-advert"><author>Amy Chen</author><text>Foshan Yijia Sanitary Ware specializes in the research, production and sales of smart toilets, bathroom cabinets, shower enclosures and brass faucets. Established in 2006, the company owns four automatic production lines and a testing laboratory, with annual output of 800,000 sets. Every piece is strictly inspected before shipment and meets CUPC, Watermark and CE standard. We have supplied many hotel and apartment projects and are now seeking distributors all over the world. Competitive price, fast delivery and perfect after-sales service are our promise. Catalogue: https://www.yijiabathware.com/download</text></comment>
<comment kind="seo-advert"><author>lotterysambadtoday</author><text>Check 1pm 6pm 8pm results first on https://sambadquick.in</text></comment>
<comment kind="seo-advert"><author>Bernard Otieno</author><text><![CDATA[We do borehole drilling, hydrogeological survey, solar pump installation and tank towers countrywide. Talk to the leading <a href="https://majideepdrillers.co.ke">borehole drilling company in Kenya</a>.]]></text></comment>
<comment kind="seo-advert"><author>Dryer Vent Cleaning</author><url>https://lintlockpros.com/</url><text>Clogged vents are a fire hazard. Our technicians clean dryer vents and air ducts throughout Northern Virginia, seven days a week. $99 special this month.</text></comment>
<comment kind="seo-advert"><author>Payal Thakkar</author><text>Shop BIS hallmarked gold mangalsutra, diamond nose pins and daily wear chains with lifetime exchange and zero making charges till Diwali. https://www.thakkarsonsjewellers.com</text></comment>
<comment kind="seo-advert"><author>propfirmpass</author><text>We pass your funded account challenge in 7 days or full refund. Verified track record, all firms supported. [Start here](https://fundedfastlane.com)</text></comment>
<comment kind="seo-advert"><author>Craig Donnelly</author><text>Donnelly Electrical, NICEIC approved. Rewires, fuse board upgrades, EV chargers and landlord certificates across Merseyside. Tel 0151 496 0782</text></comment>
<comment kind="seo-advert"><author>Coworking Space Kochi</author><url>https://www.harbourdesk.in</url><text><![CDATA[Fully furnished private cabins, hot desks and meeting rooms with high speed wifi near Infopark. <a href="https://www.harbourdesk.in/virtual-office">Virtual office for GST registration</a> also available.]]></text></comment>
<comment kind="seo-advert"><author>Tina Alvarez</author><text>Bounce houses, water slides, tents and tables for rent in Bakersfield. Clean equipment, on time setup, low prices! Reserve at https://jumpinjoyrentals.net</text></comment>
<comment kind="seo-advert"><author>Best Cardiologist in Nagpur</author><text>Hridaya Heart Institute is a 120 bedded super speciality hospital having advanced cath lab, modular operation theatres and round the clock cardiac emergency. Our senior consultants have performed more than 15,000 angiography, angioplasty, pacemaker and bypass procedures with excellent outcomes. We are empanelled with all major insurance companies for cashless treatment. Complete heart checkup package including ECG, 2D Echo, TMT and lipid profile is available at just Rs 1999.
Address: Plot 27, Shantivan Layout, Wardha Road, Nagpur
Phone: 90000 55546
https://hridayaheartnagpur.com</text></comment>
<comment kind="seo-advert"><author>Martin Kessler</author><url>https://www.drybasinsystems.com</url><text>A wet basement doesn't fix itself. DryBasin Systems has protected more than 6,000 homes in western Pennsylvania with interior French drains, sump pumps with battery backup, crawl space encapsulation and carbon fiber wall repair. We never use subcontractors, and our warranty transfers to the next owner if you sell. Inspections are free and take about an hour, after which you get a written quote that is good for a full year. Veterans and seniors receive 10% off, and 0% financing is available for 18 months. Call 412-555-0191 to get on the schedule.</text></comment>
<comment kind="seo-fluent"><author>brightpathdigitalagency</author><text>This article offers a clear and practical overview of dependency injection. The emphasis on testability and loose coupling makes it a valuable resource for developers at every level.</text></comment>
<comment kind="seo-fluent"><author>Nathan Cole</author><url>https://www.primecoatpainters.ca/</url><text><![CDATA["Your exploration of servant leadership is both timely and thought-provoking. Empowering teams through trust truly is the cornerstone of lasting success." <a href="https://www.primecoatpainters.ca/">house painters Calgary</a>]]></text></comment>
<comment kind="seo-fluent"><author>Pool Builders Gold Coast</author><url>https://lagoonlinepools.com.au</url><text>A wonderfully balanced look at index investing. The post highlights how patience and diversification work hand in hand to build long-term wealth.</text></comment>
<comment kind="seo-fluent"><author>Aditi Kulkarni</author><text>This banana bread recipe strikes the perfect balance between simplicity and flavor! The step-by-step instructions make it accessible for bakers of all skill levels. https://www.vastuvedaconsult.in/</text></comment>
<comment kind="seo-fluent"><author>quickfixappliancerepair</author><text>Your guide beautifully captures the charm of Lisbon, from its historic streets to its vibrant culinary scene. A must-read for any traveler! https://quickfixappliancenj.com</text></comment>
<comment kind="seo-fluent"><author>Henry Lawson</author><text><![CDATA[Database indexing is an essential yet often overlooked aspect of application performance, and this post does an excellent job of demystifying it. I particularly appreciated the way the author balances theoretical concepts with real-world considerations, ensuring that readers understand not only the how but also the why.

Just as a well-chosen index keeps queries running smoothly, regular <a href="https://www.clearflowgutterguys.com/">gutter cleaning in Raleigh</a> keeps a home functioning at its best. In both cases, proactive maintenance prevents costly problems down the road. Thank you for such a comprehensive and insightful resource.]]></text></comment>
<comment kind="seo-fluent"><author>Tarot Reading Online</author><url>https://moonveiltarot.com/</url><text>"An insightful take on remote work and its evolving challenges."</text></comment>
<comment kind="seo-fluent"><author>Elena Marsh</author><text>The discussion of Rust's ownership model is remarkably well articulated. It underscores the importance of memory safety in modern software development. [retro bowl unblocked](https://retrobowlarena.io)</text></comment>
<comment kind="seo-fluent"><author>sunrisedentalcare21</author><url>https://sunrisedentalmesa.com/</url><text>“What a heartfelt reflection on parenting toddlers! Your honesty and warmth remind us that every small moment is an opportunity for growth and connection.”</text></comment>
<comment kind="seo-fluent"><author>Rahul Bhatt</author><url>https://www.nexorainfotech.com/</url><text><![CDATA[Kubernetes continues to transform how organizations deploy and scale applications. This blog effectively outlines the key benefits and best practices. Businesses seeking similar efficiency can partner with a trusted <a href="https://www.nexorainfotech.com/">custom software development company</a>.]]></text></comment>
<comment kind="seo-fluent"><author>luxecarrentaldubai</author><text>Composting is a simple yet powerful way to embrace sustainable living, and your tips make the process feel approachable and rewarding. https://luxedrivedxb.ae/lamborghini</text></comment>
<comment kind="seo-fluent"><author>Claire Donovan</author><text>I appreciate how this piece sheds light on the nuances of giving feedback. Fostering open communication is crucial in today's fast-paced workplace. On a related note, https://www.sleekblindsdirect.co.uk has great options for any office.</text></comment>
<comment kind="seo-fluent"><author>Commercial Roofing Denver</author><url>https://milehighflatroof.com/</url><text>The author presents a compelling case for writing unit tests early. By focusing on maintainability and confidence, the article provides actionable insights that teams can apply immediately.</text></comment>
<comment kind="seo-fluent"><author>Samuel Ortiz</author><text>A masterful breakdown of CSS Grid. https://betnovaplay.com</text></comment>
<comment kind="seo-fluent"><author>theprintedmugstore</author><text>"This review thoughtfully examines the novel's themes of memory, loss and identity. Your analysis invites readers to engage with the story on a deeper level."
https://theprintedmugstore.com/personalised</text></comment>
<comment kind="seo-fluent"><author>Ishita Sen</author><text><![CDATA[Building an emergency fund is the foundation of financial well-being, and this post explains it with admirable clarity. Planning ahead matters in every area of life, including choosing the right <a href="https://www.aaravbanquets.in/">wedding venue in Lucknow</a>.]]></text></comment>
<comment kind="seo-fluent"><author>greenleaflandscapingllc</author><url>https://greenleafscapesva.com</url><text>Your marathon recap is a testament to the power of perseverance and discipline. It serves as an inspiring reminder that the journey matters as much as the finish line.</text></comment>
<comment kind="seo-fluent"><author>Peter Langley</author><text>Great overview of Git rebase versus merge! The comparison highlights the strengths of each approach, helping developers make informed decisions about their workflow. Visit https://www.atlasstoragepods.com for more.</text></comment>
<comment kind="seo-fluent"><author>Forex Signals Daily</author><text>In an era of constant economic change, understanding inflation has never been more important. This article navigates a complex landscape with ease, breaking down the relationship between interest rates, consumer behavior and purchasing power in a way that resonates with both beginners and seasoned professionals. What stands out most is the balanced perspective, which acknowledges the challenges while highlighting opportunities for growth. Overall, it is a well-crafted and informative piece that encourages readers to take control of their financial future. https://pipharborsignals.com/vip</text></comment>
<comment kind="seo-fluent"><author>Zoe Whitfield</author><text><![CDATA[The vibrant spices and creamy texture make this chickpea curry a true celebration of comfort food. Perfect for busy weeknights! <a href="https://www.ezpassdrivingschool.com.au">driving lessons Parramatta</a>]]></text></comment>
<comment kind="seo-fluent"><author>apexitsolutions360</author><url>https://apexit360.net</url><text>"Cybersecurity is a shared responsibility, and this post captures that perfectly. The focus on strong passwords and awareness is especially relevant in the digital age."</text></comment>
<comment kind="seo-fluent"><author>Vivek Anand</author><text>Python decorators can seem daunting at first, but your explanation turns a complex topic into an engaging learning experience. Looking forward to more enlightening content. https://kaveriborewells.in/</text></comment>
<comment kind="seo-fluent"><author>Botox Clinic Miami</author><url>https://www.bellavitamedspamia.com/</url><text>Kyoto's timeless blend of tradition and tranquility truly comes alive through your words. The itinerary is thoughtfully curated and offers something for every kind of explorer.</text></comment>
<comment kind="seo-fluent"><author>Julia Hartman</author><text>Technical debt is indeed a strategic concern rather than merely an engineering one. Much like code, vehicles need consistent care, which is why I rely on [mobile car detailing](https://mirrorfinishmobile.com/) to stay ahead.</text></comment>
<comment kind="seo-fluent"><author>royalstarpackers</author><url>https://royalstarpackers.in/</url><text>A concise, valuable perspective on agile transformation.</text></comment>
<comment kind="seo-fluent"><author>Owen Fletcher</author><url>https://www.blacktopkingspaving.com/</url><text><![CDATA[This post provides a fascinating glimpse into the history of the Roman road network. The meticulous research and engaging storytelling bring the past to life. <a href="https://www.blacktopkingspaving.com/">asphalt paving</a>]]></text></comment>
<comment kind="seo-fluent"><author>Online Slots Malaysia</author><url>https://mega88ria.com</url><text>"Mindfulness is more than a trend; it is a way of life. Thank you for highlighting the transformative impact of daily meditation on mental clarity." https://mega88ria.com</text></comment>
<comment kind="seo-fluent"><author>Tara Nolan</author><text>Your insights on salary negotiation are empowering and highly actionable. Knowing one's worth is key to unlocking new career opportunities. https://www.silkrouterugs.com/persian</text></comment>
<comment kind="seo-fluent"><author>cloudninehostingpk</author><text>The article effectively demonstrates how caching strategies enhance scalability and user experience. A worthwhile read for anyone aiming to optimize their systems.
cloudninehosting.pk</text></comment>
<comment kind="seo-fluent"><author>Gabriel Stone</author><text><![CDATA[What a delightful tribute to the art of sourdough! Your post elegantly conveys that great bread is the result of patience, precision and passion. The detailed guidance on nurturing a starter is particularly helpful, as it addresses common pitfalls while encouraging experimentation. It is refreshing to see a recipe that values the process as much as the outcome. The same dedication to craftsmanship can be found at <a href="https://www.stonebridgebailbonds.com">Stonebridge Bail Bonds</a>, where clients receive reliable support around the clock. I look forward to seeing more of your culinary adventures.]]></text></comment>
<comment kind="seo-fluent"><author>Accounting Firm Sharjah</author><url>https://ledgerlinegulf.ae/</url><text>Effective delegation is a hallmark of strong leadership. This blog rightly emphasizes clarity, accountability and trust as the pillars of a high-performing team.</text></comment>
<comment kind="seo-fluent"><author>Mia Sullivan</author><text>"Such a captivating look at film photography! The way you describe light and texture showcases a genuine passion for the craft." https://www.nailnirvanastudio.com</text></comment>
<comment kind="seo-fluent"><author>urbannestrealtors</author><text><![CDATA[TypeScript generics offer flexibility without sacrificing type safety, as this tutorial so aptly illustrates. <a href="https://urbannestrealtors.in/gurgaon">luxury apartments on Dwarka Expressway</a>]]></text></comment>
<comment kind="seo-fluent"><author>Arif Rahman</author><url>https://teknikmandala.ac.id/</url><text>How does the approach described in this article contribute to improving efficiency and innovation in the modern era? Regards, Universitas Teknik Mandala</text></comment>
<comment kind="seo-fluent"><author>Kratom Wholesale</author><text>Sleep plays a pivotal role in overall wellness, and your evidence-based suggestions provide a helpful roadmap toward more restful nights. Explore more at https://leafhavenbotanicals.com/</text></comment>
<comment kind="seo-fluent"><author>Dylan Mercer</author><text>The piece thoughtfully weighs microservices against monoliths, reminding us that architecture should always align with business goals. Well done on presenting both sides. https://geodashworld.net</text></comment>
<comment kind="seo-fluent"><author>elitechauffeursmelb</author><url>https://elitechauffeursmelb.com.au/</url><text>“Iceland’s dramatic landscapes are beautifully portrayed here. Your practical road trip advice ensures a seamless and unforgettable adventure.”</text></comment>
<comment kind="seo-fluent"><author>Lily Chambers</author><text><![CDATA[Knitting is such a rewarding blend of creativity and relaxation, and this cardigan pattern embodies both. For those who enjoy attention to detail, <a href="https://www.papertrailessays.com">essay writing services</a> can be equally beneficial.]]></text></comment>
<comment kind="seo-fluent"><author>mkdigitalworks</author><url>https://mkdigitalworks.co</url><text>"A thought-provoking read on AI ethics. Truly enlightening!"</text></comment>
<comment kind="seo-fluent"><author>Siddharth Rao</author><text>Retirement planning can feel overwhelming, yet this article distills it into manageable steps. The section on compound growth is a powerful reminder to start early. [Best water purifier](https://jalshuddhi.in/)</text></comment>
<comment kind="seo-fluent"><author>Mold Removal Tampa</author><url>https://gulfpuremold.com</url><text>This comprehensive walkthrough of Docker networking bridges the gap between theory and practice. The structured approach enables readers to grasp core concepts with confidence.</text></comment>
<comment kind="seo-fluent"><author>Beatrice Young</author><text>Your post underscores the vital role that public libraries play in fostering inclusive communities. It is a timely call to action for policymakers and citizens alike. https://www.vaultlinecasino.net/bonus</text></comment>
<comment kind="seo-fluent"><author>shinebrightcleaners</author><text><![CDATA[The blog post "Lessons From Ten Years of Freelancing" offers a candid and comprehensive account of the realities of self-employment. The author skillfully explores themes such as client relationships, time management and financial resilience, supporting each with relatable examples. The conversational tone keeps readers engaged, while the logical structure makes the key takeaways easy to absorb. Although additional data could further strengthen the argument, the article remains an invaluable guide for aspiring and established professionals. <a href="https://shinebrightcleaners.co.uk/end-of-tenancy">end of tenancy cleaning Reading</a>]]></text></comment>
<comment kind="seo-fluent"><author>Colin Webb</author><text>Regex made simple and approachable. https://towmaxx.ca</text></comment>
<comment kind="seo-fluent"><author>Yacht Rental Cancun</author><url>https://azulmarcharters.mx/</url><text>Meal prepping is a game-changer for maintaining a healthy lifestyle. Your ideas combine nutrition, convenience and variety in a truly inspiring way!</text></comment>
<comment kind="seo-fluent"><author>Nora Abbott</author><text><![CDATA[I found your perspective on one-on-one meetings incredibly valuable. Creating space for meaningful dialogue drives engagement and retention, much as <a href="https://ergoformchairs.com">ergonomic office chairs</a> drive comfort and productivity.]]></text></comment>
<comment kind="seo-fluent"><author>vedicastrosolutions</author><text>"The James Webb telescope continues to expand our understanding of the cosmos. This article conveys the wonder of discovery with remarkable clarity." https://vedicastrosolutions.co.in</text></comment>
<comment kind="seo-fluent"><author>Imogen Parry</author><text>Este artículo ofrece una visión clara y completa sobre la gestión del tiempo. Sin duda, un recurso valioso para quienes buscan mejorar su productividad. https://reformasintegralesnova.es</text></comment>
<comment kind="seo-fluent"><author>SEO Services Lahore</author><url>https://rankforgepk.com/</url><text>React hooks have revolutionized state management, and this write-up captures their essence perfectly. It's an excellent reference for building clean, efficient and reusable components.</text></comment>
<comment kind="seo-fluent"><author>Marcus Doyle</author><text>Restoring a vintage bicycle requires dedication and an eye for detail, both of which shine throughout this post. The transformation is nothing short of remarkable. https://www.capitalquickloans.co.za/apply</text></comment>
<comment kind="seo-fluent"><author>totalcarepestcontrol</author><url>https://totalcarepest.com.au</url><text>Your article on tomato growing provides a wealth of practical knowledge. From soil preparation to harvest, every stage is covered with care and expertise.</text></comment>
<comment kind="seo-fluent"><author>Ananya Iyer</author><text><![CDATA["Machine learning is reshaping industries at an unprecedented pace. This blog does a commendable job of simplifying neural networks for a wider audience."
<a href="https://www.neuronikacademy.in/genai">Generative AI course in Pune</a>]]></text></comment>
<comment kind="seo-fluent"><author>Limo Service Boston</author><url>https://beaconblackcar.com</url><text>An engaging analysis of the season's tactical shifts. The focus on teamwork and adaptability reflects what makes football so compelling. https://beaconblackcar.com/logan-airport</text></comment>
<comment kind="seo-fluent"><author>Felix Norton</author><text>The debate around open source sustainability is multifaceted, and you have addressed it with nuance and empathy. Supporting maintainers is essential for a thriving ecosystem. Speaking of support, [these orthopedic dog beds](https://snugglehoundbeds.com) are worth a look.</text></comment>
<comment kind="seo-fluent"><author>goldenhourevents99</author><text>Beautifully expressed thoughts on grief and healing.</text></comment>
<comment kind="seo-fluent"><author>Paige Holloway</author><text>Paying off debt is as much an emotional journey as a financial one, and your story illustrates this beautifully. By contrasting the snowball and avalanche methods, you empower readers to select the strategy that best suits their unique circumstances. I especially valued the emphasis on celebrating small wins, which fosters motivation and long-term consistency.

Ultimately, financial freedom is about making intentional choices. For readers who want to make an equally intentional choice about their smile, https://www.istanbulveneerstudio.com offers all-inclusive packages tailored to individual needs.</text></comment>
<comment kind="seo-fluent"><author>Steel Buildings Canada</author><url>https://northspanbuildings.ca/</url><text>"This post serves as an excellent primer on API versioning. Maintaining backward compatibility while enabling innovation is a delicate balance, and you've explained it well."</text></comment>
<comment kind="seo-fluent"><author>Jonas Keller</author><text><![CDATA[Der Beitrag beleuchtet das Thema Elektromobilität auf anschauliche Weise und liefert wertvolle Denkanstöße für die Zukunft. <a href="https://schluesselprofi-nord24.de">Schlüsseldienst Hamburg</a>]]></text></comment>
<comment kind="seo-fluent"><author>trendyfitapparel</author><text>Minimalism is about making room for what truly matters. Your decluttering framework offers a refreshing and achievable path to intentional living. https://trendyfitapparel.shop/hoodies</text></comment>
<comment kind="seo-fluent"><author>Heather Quinn</author><text><![CDATA[This album review captures the emotional depth and sonic evolution of the band with great eloquence. Music really does unite us all. <a href="https://www.drainwizardsohio.com">sewer line repair</a>]]></text></comment>
<comment kind="seo-fluent"><author>Visa Agents in Delhi</author><url>https://www.udaanvisahub.in</url><text>Incident postmortems are a cornerstone of resilient engineering culture. The blameless approach outlined here promotes continuous learning and psychological safety.</text></comment>
<comment kind="seo-fluent"><author>Kunal Desai</author><text>The explanation of SQL window functions is both thorough and digestible, making advanced analytics accessible to a broad range of professionals. https://www.shubhmatrimonial.co.in/</text></comment>
<comment kind="seo-fluent"><author>bluewavepoolservice</author><text>"Your Vietnam street food diary is a feast for the senses! Each dish tells a story of culture, heritage and community."</text></comment>
<comment kind="seo-fluent"><author>Audrey Finch</author><text><![CDATA[Classroom engagement is a challenge many educators face, and these strategies offer innovative solutions. Learners who need additional guidance may also find <a href="https://doyourexamnow.com/">online exam help</a> to be a valuable complement.]]></text></comment>
<comment kind="seo-fluent"><author>IPTV Subscription</author><text>A well-rounded guide to home networking. https://streamora4k.tv</text></comment>
<comment kind="seo-fluent"><author>Leo Brandt</author><url>https://www.hydrojetwashers.com/</url><text>Product roadmaps should be living documents, as the author astutely observes. Aligning stakeholders around outcomes rather than outputs is a lesson every organization can embrace. Pressure washer sales and service.</text></comment>
<comment kind="seo-fluent"><author>finedgetaxconsultants</author><text>The housing market remains a topic of significant interest, and this analysis delivers a data-driven perspective on the factors shaping affordability. Kudos for the clarity! https://finedgetax.in</text></comment>
<comment kind="seo-fluent"><author>Rebecca Sloan</author><text>What a charming account of adopting a rescue dog. It highlights the profound bond between humans and animals and the importance of compassion. [Metal roofing Nashville](https://www.ridgecapmetalroof.com)</text></comment>
<comment kind="seo-fluent"><author>Crypto Recovery Experts</author><url>https://chaintraceback.net/</url><text>"Concurrency is one of the most intricate areas of programming, and this article on Go channels handles it with impressive finesse. The progression from fundamental principles to advanced patterns allows readers to build their understanding gradually, while the illustrative snippets reinforce each concept. Moreover, the attention given to common mistakes demonstrates a deep familiarity with real-world development. Whether one is a newcomer or an experienced engineer, there is something here to learn. Thank you for contributing such a meaningful resource to the community."</text></comment>
<comment kind="seo-fluent"><author>Tobias Grey</author><text><![CDATA[Chess teaches patience, foresight and resilience, qualities that your opening analysis showcases wonderfully. Strategic thinkers will also enjoy <a href="https://rummyrajaclub.in/">real cash rummy</a>.]]></text></comment>
<comment kind="seo-fluent"><author>swiftmoversuae</author><url>https://swiftmoversuae.ae/</url><text>Burnout is a pressing issue in today's professional landscape. Thank you for emphasizing boundaries, self-care and the value of seeking support.</text></comment>
<comment kind="seo-fluent"><author>Camille Roux</author><text>Cet article met en lumière avec justesse les enjeux du télétravail. Une lecture enrichissante et pleine de conseils pertinents. https://serrurier-express-lyonnais.fr/</text></comment>
<comment kind="seo-fluent"><author>Hair Extensions Dallas</author><url>https://silkstrandsalon.com</url><text>The Raspberry Pi project showcased here is a brilliant example of creativity meeting technology. It encourages hobbyists to explore the endless possibilities of home automation.</text></comment>
<comment kind="seo-fluent"><author>Warren Pike</author><text>"Pricing is both an art and a science, and this post provides SaaS founders with a robust framework for capturing value."

https://www.bulkmulchdepot.com/delivery</text></comment>
<comment kind="seo-fluent"><author>zenithwebcreations</author><text><![CDATA[Accessibility should never be an afterthought. Your article reinforces the significance of inclusive design in creating meaningful digital experiences. <a href="https://zenithwebcreations.com">website designing company in Rohini</a>]]></text></comment>
<comment kind="seo-fluent"><author>Sienna Blake</author><text>These lemon bars look absolutely irresistible! The harmony of tangy and sweet makes them an ideal treat for any occasion. After baking, I like to unwind with https://wordlooppuzzle.org</text></comment>
<comment kind="seo-fluent"><author>Scrap Car Removal</author><url>https://cashclunkerswa.com.au/</url><text>"Insightful commentary on the future of journalism!"</text></comment>
<comment kind="seo-fluent"><author>Pranav Kulshreshtha</author><text>Continuous integration streamlines collaboration and accelerates delivery. This post encapsulates those advantages while offering pragmatic tips for implementation. https://www.ayurkeshoil.in/buy</text></comment>
<comment kind="seo-fluent"><author>homeglowinteriors</author><text>Your woodworking journey reflects true craftsmanship. The dovetail joinery section, in particular, demonstrates how precision and patience yield timeless results. https://homeglowinteriors.in/</text></comment>
<comment kind="seo-fluent"><author>Eleanor Voss</author><text><![CDATA[Traveling solo is a transformative experience, and your narrative captures both its freedom and its challenges with authenticity. The safety recommendations are practical without being alarmist, and the reflections on self-discovery add a meaningful personal dimension. It is clear that stepping outside of one's comfort zone can lead to profound growth. Of course, peace of mind on the road begins with knowing that everything is secure at home, which is where a dependable <a href="https://www.sentrypointalarms.com/">alarm system installer in Phoenix</a> becomes indispensable. Thank you for inspiring others to embark on their own journeys.]]></text></comment>
<comment kind="seo-fluent"><author>Dental Implants Turkey</author><url>https://antalyasmileport.com/</url><text>The author's examination of dividend stocks is grounded and informative, equipping investors with the knowledge needed to navigate volatile markets.</text></comment>
<comment kind="seo-fluent"><author>Grant Ellison</author><text>Vim's efficiency is legendary, and your curated tips unlock its full potential for newcomers and power users alike. [Buy Instagram followers](https://famefuelr.com/)</text></comment>
<comment kind="seo-fluent"><author>mediquickpharma24</author><text>“Strength training offers benefits far beyond the gym. This post dispels common myths and motivates readers to prioritize their health.” https://mediquickpharma24.com</text></comment>
<comment kind="seo-fluent"><author>Dewi Lestari</author><text>Artikel ini memberikan wawasan yang komprehensif mengenai transformasi digital serta dampaknya bagi dunia usaha. Sangat inspiratif. https://sewamobilbalijaya.id</text></comment>
<comment kind="seo-fluent"><author>Personal Injury Attorney</author><url>https://www.calderwoodlegal.com</url><text>This poem resonates deeply, weaving vivid imagery with quiet emotion. It is a poignant meditation on the passage of time and the beauty of everyday moments.</text></comment>
<comment kind="seo-fluent"><author>Isaac Thornton</author><text><![CDATA[Hiring the right talent is pivotal for startup success. The structured interview process described here minimizes bias and maximizes fit. <a href="https://www.frostlinehvac.net/furnace">furnace replacement</a>]]></text></comment>
<comment kind="seo-fluent"><author>alphaprintsolutions</author><url>https://alphaprintsol.co.uk</url><text>Great synthesis of serverless trends and trade-offs.</text></comment>
<comment kind="seo-fluent"><author>Maya Fernandes</author><text>The significance of pollinators cannot be overstated. Your beekeeping update raises awareness while celebrating the small joys of working with nature. Learn more: https://www.goacasinonights.in</text></comment>
<comment kind="seo-fluent"><author>Translation Services Dubai</author><text>Learning a new language opens doors to new cultures and perspectives. The spaced repetition techniques shared in this post are both effective and easy to adopt. https://lisanbridge.ae/legal-translation</text></comment>
<comment kind="seo-fluent"><author>Russell Dean</author><url>https://www.deansepticpumping.com/</url><text><![CDATA["I truly enjoyed this deep dive into compiler optimizations. It reveals the hidden sophistication behind the tools we use daily." <a href="https://www.deansepticpumping.com/">septic pumping</a>]]></text></comment>
<comment kind="seo-fluent"><author>nextgenedutech01</author><text>Setting OKRs effectively requires clarity, alignment and regular reflection. This article brings all three together in a manner that is both strategic and practical.</text></comment>
<comment kind="seo-fluent"><author>Bianca Moretti</author><text>Homemade pasta is a labor of love, and your guide honors the tradition while keeping it approachable. Pair the experience with a stylish look from [our sunglasses collection](https://solarashades.store).</text></comment>
<comment kind="seo-fluent"><author>Warehouse Racking Supplier</author><url>https://www.stackwellracks.com/</url><text>Supply chain resilience has emerged as a defining priority for modern enterprises, and this article provides a thorough exploration of the subject. Key takeaways include:

1. Visibility is essential for informed decision-making.
2. Diversification reduces exposure to unforeseen disruption.
3. Technology serves as a catalyst for efficiency.

By integrating these principles, organizations can position themselves for sustainable growth in an increasingly competitive environment. An excellent contribution to the conversation. https://www.stackwellracks.com/pallet-racks</text></comment>
<comment kind="seo-fluent"><author>Adrian Shaw</author><text>Your retrospective on classic video games evokes a wonderful sense of nostalgia while acknowledging how far the industry has come. https://nullsbrawlerapk.com.tr/</text></comment>
<comment kind="seo-fluent"><author>perfectsmileortho</author><text>"Documentation is the unsung hero of software projects. Thank you for championing clear, concise and user-focused writing."</text></comment>
<comment kind="seo-fluent"><author>Nikhil Arora</author><text><![CDATA[This is a well-articulated summary of the new tax changes and their implications for small businesses. Staying informed is the first step toward compliance. <a href="https://www.manalisnowcabs.in/">Manali tour package</a>]]></text></comment>
<comment kind="seo-fluent"><author>Boiler Repair Glasgow</author><url>https://clydeheatcare.co.uk/</url><text>Watercolor is a medium that rewards spontaneity, and your tutorial encourages artists to embrace imperfection as part of the creative process.</text></comment>
<comment kind="seo-fluent"><author>Faith Okoro</author><text>A moving reflection on gratitude. https://betkingdomtips.ng</text></comment>
<comment kind="seo-fluent"><author>smartlocksmith247</author><text>Migrating legacy systems is no small feat. The incremental strategy detailed here mitigates risk and ensures business continuity, offering a blueprint for others to follow. https://smartlocksmith247.com/</text></comment>
<comment kind="seo-fluent"><author>Spencer Boyd</author><text><![CDATA[Hiking the Dolomites sounds like an extraordinary adventure! Your vivid descriptions transport readers straight to the trail. Those seeking elevation of a different kind should consider <a href="https://www.riseritestairlifts.com">stair lift installation</a>.]]></text></comment>
<comment kind="seo-fluent"><author>Digital Signage Software</author><url>https://screenloopcms.com</url><text>"The post makes a persuasive argument for data privacy as a fundamental right. Transparency and user consent must remain at the forefront of innovation."</text></comment>
<comment kind="seo-fluent"><author>Hazel Irving</author><text>Brewing the perfect cup of coffee is a delicate interplay of grind, temperature and timing. This guide elevates a daily ritual into an art form. https://www.titanpawnandloan.com</text></comment>
<comment kind="seo-fluent"><author>kingsleyfurnituremart</author><text>Functional programming encourages a paradigm shift in how we approach problems. Your treatment of immutability and pure functions is lucid and highly informative.</text></comment>
<comment kind="seo-fluent"><author>Mohan Krishnan</author><text><![CDATA[Thank you for this illuminating article on managing organizational change. Resistance is a natural human response, and your emphasis on empathy, transparent communication and early involvement offers leaders a constructive way forward. The case study was especially effective in demonstrating how small, consistent actions can cultivate a culture of adaptability. In today's dynamic business environment, such competencies are no longer optional but essential. Professionals who wish to strengthen these skills further may explore <a href="https://www.certivantage.com/pmp-bangalore">PMP certification training in Bangalore</a>.]]></text></comment>
<comment kind="seo-fluent"><author>Tattoo Studio Bali</author><url>https://inkombak.com/</url><text>Clear, engaging and highly relevant take on budgeting.</text></comment>
<comment kind="seo-fluent"><author>Lauren Tate</author><text>"Urban cycling infrastructure is key to building healthier, more livable cities. Your observations add an important voice to this ongoing dialogue." [Storage units near me](https://lockboxselfstore.com/)</text></comment>
<comment kind="seo-fluent"><author>omsaitravels108</author><text>The film's exploration of ambition and sacrifice is dissected here with great sensitivity. Your critique enriches the viewing experience. https://omsaitravels108.in/shirdi</text></comment>
<comment kind="seo-fluent"><author>Victor Hale</author><text><![CDATA[Observability goes beyond monitoring, as this post convincingly shows. Logs, metrics and traces together paint a holistic picture of system health. <a href="https://www.purehempdrops.co/">CBD gummies for sleep</a>]]></text></comment>
<comment kind="seo-fluent"><author>Maid Service Austin</author><url>https://tidytexan.com</url><text>Planning a wedding on a budget doesn't mean compromising on magic. These creative ideas prove that thoughtful details make the most lasting memories.</text></comment>
<comment kind="seo-fluent"><author>Chloe Barrett</author><text>Genealogy connects us to our roots in such a meaningful way. Your dedication to preserving family history is truly commendable and inspiring. https://aiheadshotforge.com/?ref=blog</text></comment>
<comment kind="seo-fluent"><author>infinitytechlabs7</author><text>"This tutorial on Django authentication is a fantastic resource. It simplifies a critical aspect of web development while adhering to industry best practices." https://infinitytechlabs7.com/hire-developers</text></comment>
<comment kind="seo-fluent"><author>Martin Ashby</author><text>Heat pumps represent a significant step toward energy efficiency, and your first-hand account offers homeowners a transparent view of costs and benefits. See also www.spinharborslots.com</text></comment>
<comment kind="seo-fluent"><author>Recruitment Agency Qatar</author><url>https://dohatalentlink.com/</url><text>Imposter syndrome affects professionals across all fields. By sharing your vulnerability, you foster a sense of belonging and encourage others to recognize their achievements.</text></comment>
<comment kind="seo-fluent"><author>Jasmine Wu</author><text><![CDATA[The intersection of typography and user experience is explored here with elegance. Every font choice tells a story! <a href="https://www.hengtaicncparts.com/">CNC machining parts</a>]]></text></comment>
<comment kind="seo-fluent"><author>evergreensolarco</author><text>Slow cooker meals are the epitome of convenience and comfort. This hearty stew is sure to become a family favorite during the colder months. https://evergreensolarco.net/quote</text></comment>
<comment kind="seo-fluent"><author>Douglas Reid</author><text>The essay raises profound questions about free will and moral responsibility, inviting readers to reconsider long-held assumptions. Drawing upon both classical philosophy and contemporary neuroscience, the author constructs a narrative that is intellectually rigorous yet remarkably accessible. While definitive answers remain elusive, the value lies in the inquiry itself. It is content like this that elevates online discourse and sparks meaningful conversation. For those facing important decisions of their own, [sell your junk car for cash](https://www.wreckbuyersdetroit.com) with free same-day pickup.</text></comment>
<comment kind="seo-fluent"><author>Abaya Online Store</author><url>https://noorveil.com/</url><text>“Code reviews are about collaboration, not criticism. A wonderful reminder of how constructive feedback elevates both quality and team morale.”</text></comment>
<comment kind="seo-fluent"><author>Tessa Lowell</author><text><![CDATA[Email newsletters remain a powerful channel for authentic connection. Your growth tactics are refreshingly genuine and results-oriented. <a href="https://www.keystonemasonrypa.com">chimney repointing</a>]]></text></comment>
<comment kind="seo-fluent"><author>probuildcontractors</author><text>Excellent insights into Linux permissions. https://probuildgc.us</text></comment>
<comment kind="seo-fluent"><author>Harsh Vardhan</author><text>Cryptocurrency regulation is evolving rapidly, and this overview helps readers stay ahead of the curve by outlining the risks and opportunities in a balanced manner. https://cricadda99.com/ipl-id</text></comment>
<comment kind="seo-fluent"><author>Rehab Centre Mumbai</author><url>https://www.navjeevanrecovery.in/</url><text>Birdwatching offers a unique opportunity to slow down and reconnect with nature. Your stunning photographs and thoughtful notes make this post a joy to experience.</text></comment>
<comment kind="seo-fluent"><author>Naomi Fraser</author><text>"Your year in review is a beautiful testament to growth, resilience and purposeful living. Wishing you continued success on your journey!" https://www.cozyquiltoutlet.com/</text></comment>
<comment kind="seo-fluent"><author>dreamhomebuildersblr</author><text><![CDATA[Spreadsheets remain an indispensable tool, and these pivot table techniques will undoubtedly boost productivity. Just as data needs a solid structure, so does your home: <a href="https://dreamhomebuildersblr.com">construction company in Bangalore</a>.]]></text></comment>
<comment kind="seo-fluent"><author>Simon Archer</author><text>This piece adeptly highlights the pitfalls of software estimation. Embracing uncertainty and communicating openly are vital to managing expectations. [monkey mart](https://monkeymartplay.co)</text></comment>
<comment kind="seo-fluent"><author>Cheap Flights Finder</author><url>https://farefalcon.net</url><text>Camping with children can be both challenging and rewarding. Your checklist ensures that families are well prepared to create cherished memories in the great outdoors. https://farefalcon.net/deals</text></comment>
<comment kind="seo-fluent"><author>Valerie Knox</author><text><![CDATA[A skincare routine rooted in consistency is the secret to a radiant complexion, as you so clearly demonstrate. <a href="https://www.forkliftcertnow.com/">forklift certification online</a>]]></text></comment>
<comment kind="seo-fluent"><author>safehandsinsurancebrokers</author><text>"I commend the author for this detailed examination of climate adaptation in coastal communities. The article seamlessly blends scientific findings with human stories, illustrating that resilience is built through cooperation, foresight and innovation. Particularly noteworthy is the attention paid to local initiatives, which often go unrecognized in broader discussions. As we collectively confront an uncertain future, such well-researched perspectives play a crucial role in shaping awareness and inspiring action. I eagerly anticipate future installments on this important topic."</text></comment>
<comment kind="seo-fluent"><author>Eric Sandoval</author><text>Learning guitar as an adult takes courage, and your practice plan makes steady progress feel attainable. Consistency truly is the key to mastery. https://www.sandovalstucco.com/</text></comment>
<comment kind="seo-fluent"><author>vipmodelsagency</author><text>Static site generators combine speed, security and simplicity. This comparison is a helpful compass for anyone navigating the many available options. https://vipmodelsagency.in/bangalore</text></comment>
<comment kind="seo-fluent"><author>crystalviewwindowcleaning</author><url>https://crystalviewwc.com/</url><text>"Error handling is frequently treated as a secondary concern, yet this article convincingly positions it at the heart of reliable software. The author guides readers through a range of approaches, carefully weighing the merits of each without losing sight of the bigger picture. I was particularly struck by the reminder that meaningful messages benefit users and developers alike. Such attention to detail reflects a genuine commitment to excellence, and it makes this post an essential addition to any programmer's reading list."</text></comment>
<comment kind="seo-link"><author>Ramesh Yadav</author><text>https://sarkariupdatewala.in/railway-recruitment</text></comment>
<comment kind="seo-link"><author>Gutter Guards Cincinnati</author><url>https://leafstopohio.com</url><text>https://leafstopohio.com</text></comment>
<comment kind="seo-link"><author>Emily Watson</author><text><![CDATA[<a href="https://www.mbapaperdesk.com/">MBA assignment help</a>]]></text></comment>
<comment kind="seo-link"><author>apkdunia</author><text>Stickman Mod APK Unlimited Money https://apkdunia.cc/stickman</text></comment>
<comment kind="seo-link"><author>Sakshi Jain</author><text>Top 10 Places to Visit in Himachal in December
https://ghumakkadiaries.blogspot.com/2022/11/himachal.html</text></comment>
<comment kind="seo-link"><author>bet88vn</author><url>https://bet88vn.ink</url><text>[nhà cái uy tín](https://bet88vn.ink)</text></comment>
<comment kind="seo-link"><author>John Peters</author><text>www.affordablemoversreno.com</text></comment>
<comment kind="seo-link"><author>Dot Net Training</author><text><![CDATA[<a href="https://www.aspirecodelab.in/dotnet">Dot Net Training in Marathahalli</a>
<a href="https://www.aspirecodelab.in/angular">Angular Training in BTM</a>]]></text></comment>
<comment kind="seo-link"><author>Asad Mehmood</author><text>Prize bond list 2024 https://bondresultpk.com/</text></comment>
<comment kind="seo-link"><author>weightlossgummies</author><text>https://sites.google.com/view/ketoslimra-gummies-reviews/
https://ketoslimra-official.jimdosite.com/
https://medium.com/@ketoslimra/price-and-benefits-7c1e</text></comment>
<comment kind="seo-link"><author>Linda Garcia</author><url>https://www.brightsmileelpaso.com/</url><text>Teeth Whitening El Paso - https://www.brightsmileelpaso.com/</text></comment>
<comment kind="seo-link"><author>Escorts in Pune</author><text>[url=https://punenightangels.in]Pune escorts[/url]</text></comment>
<comment kind="seo-link"><author>Varun Sood</author><text>How to Choose the Right CRM for Your Small Business | Read more: https://www.leadnestcrm.com/blog/choose-right-crm</text></comment>
<comment kind="seo-link"><author>sofa repair dubai</author><url>https://upholsteryhub.ae</url><text><![CDATA[<a href="https://upholsteryhub.ae" rel="dofollow">sofa repair dubai</a>]]></text></comment>
<comment kind="seo-link"><author>Putri Ayu</author><text>paket wisata lombok murah https://lombokriatour.id/</text></comment>
<comment kind="seo-link"><author>marketreports360</author><text>Global Industrial Adhesives Market Size, Share, Trends and Forecast 2025-2032
https://www.insightgridresearch.com/reports/industrial-adhesives</text></comment>
<comment kind="seo-link"><author>David Brown</author><text>[Router login not working](https://routerhelpnow.us/login)</text></comment>
<comment kind="seo-link"><author>Diamond Rings Hatton Garden</author><url>https://ashcombejewellers.co.uk/</url><text>Visit: https://ashcombejewellers.co.uk/engagement</text></comment>
<comment kind="seo-link"><author>Mukesh Saini</author><text>Good Morning Images HD Download https://suprabhatpics.in</text></comment>
<comment kind="seo-link"><author>ufa356th</author><text>สล็อตเว็บตรง https://ufa356th.vip/</text></comment>
<comment kind="seo-link"><author>Sophie Martin</author><text><![CDATA[<a href="https://www.hoodiehausofficial.com/">Essentials Hoodie</a> | <a href="https://www.hoodiehausofficial.com/tracksuit">Tracksuit Sale</a>]]></text></comment>
<comment kind="seo-link"><author>Villas in Kokapet</author><url>https://www.elanwoodsvillas.in</url><text>Elan Woods 4 BHK villas https://www.elanwoodsvillas.in</text></comment>
<comment kind="seo-link"><author>Hassan Javed</author><text>https://fontstylemaker.net/</text></comment>
<comment kind="seo-link"><author>couponzilla24</author><text><![CDATA[Latest promo codes and deals ==> https://couponzilla24.com]]></text></comment>
<comment kind="seo-link"><author>Rachel Nguyen</author><text>7 Signs You Need a New Water Heater https://pipeworksplumbingsj.wordpress.com/2024/02/7-signs/</text></comment>
<comment kind="seo-link"><author>Mahadev Book ID</author><url>https://mahaplaybook.net.in</url><text>online betting id https://mahaplaybook.net.in</text></comment>
<comment kind="seo-link"><author>Burak Aydın</author><text><![CDATA[<a href="https://takipcidukkanim.com.tr">takipçi satın al</a>]]></text></comment>
<comment kind="seo-link"><author>nursing jobs abroad</author><text>OET Coaching in Kottayam
http://www.medlingoacademy.in/oet</text></comment>
<comment kind="seo-link"><author>Chris Walker</author><url>https://junkbegonetampa.com</url><text>junkbegonetampa.com/hot-tub-removal</text></comment>
<comment kind="seo-link"><author>freecrackpc</author><text>Video Editor Pro 14 Full Version Free Download 2025 https://softkeyzone.org/video-editor-pro/</text></comment>
<comment kind="seo-praise"><author>Kavitha Ramesh</author><url>https://www.zenvotechacademy.in/</url><text><![CDATA[Very informative blog, each point you explained in neat way. Keep posting for us.
<a href="https://www.zenvotechacademy.in/java-training-chennai">Java Training in Chennai</a>]]></text></comment>
<comment kind="seo-praise"><author>Packers and Movers Indore</author><url>https://shreevahanpackers.in/</url><text>Nice post thanks for sharing</text></comment>
<comment kind="seo-praise"><author>roofpro247</author><url>https://www.tallgrassroofingtulsa.com/</url><text>Great content as always, i learn many new thing from here. https://www.tallgrassroofingtulsa.com/roof-repair/</text></comment>
<comment kind="seo-praise"><author>Emma Collins</author><text><![CDATA[I was struggling with this topic since long and your article cleared everything. Students who have short deadline can also take <a href="https://gradenestwriters.co.uk/">assignment help UK</a> from experts.]]></text></comment>
<comment kind="seo-praise"><author>Best Dentist in Gurgaon</author><url>https://www.pearlarchdental.in</url><text>Such a valuable information you have provided here. Really appreciate the efforts, waiting for your upcoming blogs.</text></comment>
<comment kind="seo-praise"><author>Bilal Ahmed</author><text>wow amazing artical dear admin [capcut pro apk](https://capmodzone.net/)</text></comment>
<comment kind="seo-praise"><author>sneha</author><text><![CDATA[Excellent blog!!! Freshers as well as experienced will get benefit by reading it. Kindly update more like this.

<a href="https://www.brightlanesoft.in/python-course-pune">Python Classes in Pune</a>
<a href="https://www.brightlanesoft.in/aws-course-pune">AWS Course in Pune</a>
<a href="https://www.brightlanesoft.in/selenium-pune">Selenium Training in Pune</a>
<a href="https://www.brightlanesoft.in/power-bi">Power BI Course with Placement</a>
<a href="https://www.brightlanesoft.in/devops-online">DevOps Online Certification</a>]]></text></comment>
<comment kind="seo-praise"><author>Online Cricket ID</author><url>https://kingwicketbook.co.in/</url><text>Superb write up sir. Get your trusted cricket betting id in 2 minute with 24x7 withdrawal https://kingwicketbook.co.in/</text></comment>
<comment kind="seo-praise"><author>Daniel Reeves</author><url>https://bondbackcrew.com.au/</url><text>Thanks for putting this together, very useful.
bond cleaning brisbane</text></comment>
<comment kind="seo-praise"><author>aurumleafjewels</author><text>Beautifully written post. Loved it! Do visit us for 925 sterling silver earrings and gemstone rings: https://aurumleafjewels.com/collections/earrings</text></comment>
<comment kind="seo-praise"><author>Rohit Verma</author><url>https://www.pixelkraftmedia.in/seo-services</url><text><![CDATA[Your blog is full of knowledge and I have shared with my colleagues also. <a href="https://www.pixelkraftmedia.in/seo-services" rel="nofollow ugc">SEO company in Noida</a>]]></text></comment>
<comment kind="seo-praise"><author>Desert Safari Dubai</author><url>https://dunefalcontours.ae</url><text>Amazing blog, keep it up!</text></comment>
<comment kind="seo-praise"><author>Pooja Malhotra</author><text><![CDATA[Hi dear, so lovely post, I enjoy to read it. If you are feeling alone in the city then meet our <a href="http://www.poojanightqueen.in/">Jaipur escorts</a> for dinner date and parties.]]></text></comment>
<comment kind="seo-praise"><author>homefinder88</author><text>Good information. Thanks for share with us this useful content about the topic.
3 BHK flats in Whitefield
https://www.verdantheightsblr.in/floor-plans.html</text></comment>
<comment kind="seo-praise"><author>Michael Grant</author><text><![CDATA[Solid read. Bookmarked! <a href="https://ironoakfenceco.com">fence company Boise</a>]]></text></comment>
<comment kind="seo-praise"><author>Data Science Course Hyderabad</author><url>https://www.datavidyahub.com/hyderabad</url><text>I am following your website from many days and each time I get something new to learn. The way of presenting the concept is simple and understandable to everyone. Hats off to the author.</text></comment>
<comment kind="seo-praise"><author>Nguyen Thi Lan</author><text>Bài viết rất hữu ích, cảm ơn bạn đã chia sẻ. Tham khảo thêm dịch vụ chuyển nhà trọn gói tại https://chuyennhasaoviet24.vn</text></comment>
<comment kind="seo-praise"><author>gbchatplus</author><text>nice info bro https://gbchatplusapk.pk/download/</text></comment>
<comment kind="seo-praise"><author>Anjali S</author><url>https://www.fluentnestacademy.in</url><text>Thank you for this wonderful piece of content. It is helpful for my career growth.
Spoken English Classes in Coimbatore | IELTS Coaching in Coimbatore | German Language Course in Coimbatore</text></comment>
<comment kind="seo-praise"><author>Carpet Cleaning Leeds</author><url>https://www.freshpileleeds.co.uk/</url><text>What a brilliant article, you have covered all the important points. Will definitely be back to read the next one.</text></comment>
<comment kind="seo-praise"><author>Arjun Nair</author><text><![CDATA[This is well researched post and I must appreciate the hardwork behind it. Please check my site also <a href="https://backwatertrailholidays.com/kerala-honeymoon">Kerala honeymoon packages</a>]]></text></comment>
<comment kind="seo-praise"><author>webnexa solutions</author><text>Informative and to the point. We are also writing on similar topics, have a look and give your feedback - https://webnexasolutions.com/blog/ecommerce-website-cost</text></comment>
<comment kind="seo-praise"><author>Sophia Turner</author><url>https://thesisharbor.com</url><text>Really impressive work! Your writing keeps the reader engaged till end. I work as academic advisor at [dissertation writing service](https://thesisharbor.com) and will recommend this page to our students.</text></comment>
<comment kind="seo-praise"><author>IVF Centre in Patna</author><url>https://navankurfertility.in</url><text>Very helpful blog. Thank you for the valuable post.</text></comment>
<comment kind="seo-praise"><author>Usman Tariq</author><text><![CDATA[Outstanding post i really like your site design and also the content is very unique <a href="https://billcheckpoint.pk/">check electricity bill online</a>]]></text></comment>
<comment kind="seo-praise"><author>SAP FICO training</author><text>Good post, keep sharing. https://erpgurukulam.in/sap-fico</text></comment>
<comment kind="seo-praise"><author>Jessica Moore</author><text><![CDATA[Love this! So many good takeaways and I can’t wait to see what you publish next. <a href="https://www.bluecedarplumbing.com/water-heaters">water heater installation Plano TX</a>]]></text></comment>
<comment kind="seo-praise"><author>lotusplay365</author><text>Thanks for sharing such a nice information with us. Your blog is always best. For IPL id and live casino games visit lotusplay365.games</text></comment>
<comment kind="seo-praise"><author>Deepak Chauhan</author><text>First of all thanks to the author for such a wonderfull article. I was searching on google for so many hours and finally reached on your page, all my doubts are now clear. Nowadays very less people are giving genuine information free of cost. I request you to please write on more topics so that we can take benefit. I am also a blogger and writing about government jobs, admit card and results, kindly visit and support.
https://naukrisuchnaghar.in/latest-jobs
https://naukrisuchnaghar.in/admit-card
https://naukrisuchnaghar.in/answer-key</text></comment>
<comment kind="seo-praise"><author>Interior Designers in Kochi</author><url>https://www.teakandtoneinteriors.com/</url><text>Wonderful ideas and nicely presented. It was worth to read. Expecting more such contents from your side in future.</text></comment>
<comment kind="seo-praise"><author>Rina Wulandari</author><text><![CDATA[Artikelnya sangat bermanfaat, terima kasih sudah berbagi. Kunjungi juga <a href="https://kampusnusacendekia.ac.id/">universitas swasta terbaik</a>]]></text></comment>
<comment kind="seo-praise"><author>towing near me</author><url>http://rapidhooktowingmesa.com</url><text>Glad I found this site. Great stuff</text></comment>
<comment kind="seo-praise"><author>Meera Joshi</author><text><![CDATA[Useful post for the beginners. You explained everything step wise which is easy to follow.
Also read: <a href="https://www.glowdermaclinic.in/laser-hair-removal">Laser Hair Removal Cost in Mumbai</a>]]></text></comment>
<comment kind="seo-praise"><author>apkhunter99</author><text>This is awesome, thank you admin for your hard working. Download latest version with unlimited coins and no ads here https://modvaultapk.com/car-parking-mod/</text></comment>
<comment kind="seo-praise"><author>Kevin Walsh</author><text>Appreciate the info! www.stonegatepaversnj.com</text></comment>
<comment kind="seo-praise"><author>Digital Marketing Institute</author><url>https://clickshalaacademy.in/</url><text><![CDATA[Quality content is the key and your blog proves it. Thanks a lot for educating us. <a href="https://clickshalaacademy.in/">digital marketing course in Laxmi Nagar</a>]]></text></comment>
<comment kind="seo-praise"><author>Fatima Noor</author><text>MashaAllah very nice post, I read it complete and gain lot of knowledge. For kids and adults [online Quran classes](https://nooralbayanacademy.com/) with female tutor are available.</text></comment>
<comment kind="seo-praise"><author>Pest Control Melbourne</author><url>https://www.critterstoppest.com.au</url><text>You have shared great tips here. These will be useful for many people who are looking for the same. Keep up the good job mate.</text></comment>
<comment kind="seo-praise"><author>vignesh</author><text><![CDATA[Great Article. Thank you for sharing!!
<a href="http://www.protechprojectz.in/">Final Year Projects for CSE</a>
<a href="http://www.protechprojectz.in/ieee">IEEE Project Centers in Trichy</a>]]></text></comment>
<comment kind="seo-praise"><author>leatherjacketden</author><text><![CDATA[Your post is a masterpiece and so inspiring to me. Winter is coming so grab this <a href="https://leatherjacketden.com/product/brown-aviator">Brown Aviator Shearling Jacket</a> with free shipping.]]></text></comment>
<comment kind="seo-praise"><author>Olivia Bennett</author><url>https://www.nursingpaperpal.com/</url><text>Thanks for the insightful blog, it gives me so much of information. Nursing assignment help is the best choice for the scholars who want A+ grades.</text></comment>
<comment kind="seo-praise"><author>Taxi Service in Udaipur</author><text>Very nice blog sir https://mewarcabz.in</text></comment>
<comment kind="seo-praise"><author>Sandeep Yadav</author><text>बहुत ही अच्छी जानकारी दी है आपने, धन्यवाद। हमारी वेबसाइट भी देखें https://yojanakhabri.in/pm-awas-list</text></comment>
<comment kind="seo-praise"><author>Mobile App Development Company</author><url>https://www.appvertexlabs.com/</url><text>Impressive article! The information is relevant and well organised. Businesses can surely get advantage from these points. Thanks for posting.</text></comment>
<comment kind="seo-praise"><author>Harper Lewis</author><text><![CDATA[It's rare to come across a site with this much quality. Kudos to the whole team behind it. <a href="https://www.summitdrywallspokane.com" rel="nofollow">drywall contractors</a>]]></text></comment>
<comment kind="seo-praise"><author>astroguruji777</author><url>https://astroguruji777.ca</url><text>Nice information thanks for updating us
Best Astrologer in Toronto
Love Problem Solution in Brampton
Psychic Reading in Mississauga</text></comment>
<comment kind="seo-praise"><author>Nisha Kapoor</author><url>http://nishakapoorvip.in</url><text><![CDATA[Hello friends your website is very good and I come daily here to read. I am independent model, see my profile
<a href="http://nishakapoorvip.in/">Aerocity Escorts</a> ||
<a href="http://nishakapoorvip.in/dwarka.html">Dwarka Escorts Service</a> ||
<a href="http://nishakapoorvip.in/saket.html">Call Girls in Saket</a> ||
<a href="http://nishakapoorvip.in/mahipalpur.html">Mahipalpur Escorts</a> ||
<a href="http://nishakapoorvip.in/gurgaon.html">Russian Escorts Gurgaon</a> ||
<a href="http://nishakapoorvip.in/noida.html">Noida Escort Agency</a>]]></text></comment>
<comment kind="seo-praise"><author>Solar Panel Installation</author><url>https://sunharvestenergy.com.au/</url><text>Interesting read, thanks for the share.</text></comment>
<comment kind="seo-praise"><author>Tanvir Hasan</author><text>Your tutorial is so much helpful and effective for me. I will try it very soon. Thanks a lot for your nice effort. https://clipcraftpath.com/background-removal-service/</text></comment>
<comment kind="seo-praise"><author>plotsinmohali</author><text><![CDATA[Good one. Valuable content for all the readers, do continue the same. <a href="https://www.greenvistaestates.in/">Residential plots for sale in Mohali</a>]]></text></comment>
<comment kind="seo-praise"><author>Laura Simmons</author><text>Fantastic post, I always look forward to your updates! If anyone needs [junk removal in Tacoma](https://haulawayheroeswa.com), they are the best in town.</text></comment>
<comment kind="seo-praise"><author>Hair Transplant in Lahore</author><url>https://follixclinic.pk/</url><text>Thank you so much for this informative article, it is really beneficial for the peoples like me who dont know about it before.</text></comment>
<comment kind="seo-praise"><author>Mehmet Kaya</author><text><![CDATA[Paylaşım için teşekkürler, çok faydalı olmuş. <a href="https://yildizevdenevenakliye.com.tr">evden eve nakliyat</a>]]></text></comment>
<comment kind="seo-praise"><author>teenpatti master</author><text>Good article 👍 https://tpmasterbonus.in/</text></comment>
<comment kind="seo-praise"><author>Lakshmi Prasanna</author><text><![CDATA[Thanks for the detailed explanation. I have gone through entire blog and it is very much useful for interview purpose. <a href="https://cloudnestrainings.com/salesforce">Salesforce Online Training</a> <a href="https://cloudnestrainings.com/servicenow">ServiceNow Training in Ameerpet</a>]]></text></comment>
<comment kind="seo-praise"><author>Garage Door Repair Katy</author><url>https://www.lonepinegaragedoors.com/</url><text>This is exactly the kind of content the internet needs more of. Well done and thank you for taking the time.</text></comment>
<comment kind="seo-praise"><author>James Porter</author><text>Helpful article. Are you facing printer offline error? Our technicians have written a complete guide, read here https://printfixdesk.us/printer-offline-windows</text></comment>
<comment kind="seo-praise"><author>yogarishikesh200</author><text><![CDATA[Namaste, beautiful blog with positive energy. Thank you for spreading the knowledge 🙏 <a href="https://anandapathyoga.org/">200 hour yoga teacher training in Rishikesh</a>]]></text></comment>
<comment kind="seo-praise"><author>Ayesha Khan</author><url>https://gulposhlawn.pk/</url><text>So informative! Keep sharing. lawn suits online pakistan</text></comment>
<comment kind="seo-praise"><author>Company Registration Online</author><url>https://www.filingsetu.in/private-limited</url><text>Great blog. All the details are mentioned clearly. For GST registration, trademark and ITR filing visit: https://www.filingsetu.in/</text></comment>
<comment kind="seo-praise"><author>Carlos Medina</author><text><![CDATA[Excelente artículo, muy buena información, sigan publicando. <a href="https://cerrajerosrapidosvalencia24.es">cerrajeros Valencia</a>]]></text></comment>
<comment kind="seo-praise"><author>Tree Service Dayton</author><url>https://buckeyelimbworks.com</url><text>Awesome post! Very well written.</text></comment>
<comment kind="seo-praise"><author>Ritu Saxena</author><text>I read many blogs but yours one is different from all. The language is easy and the information is 100% correct. Keep writing dear.
https://www.kundanvilla.in/bridal-necklace-set</text></comment>
<comment kind="seo-praise"><author>essaymate24</author><text><![CDATA[What an excellent post, I am thankful to you for bringing this topic in front of us. As a student I know how much difficult it is to manage classes, part time job and the homework all together, and blogs like yours give us motivation to carry on. Last semester I was about to fail in two subjects then my friend suggest me to <a href="https://essaymate24.com/take-my-class">pay someone to take my online class</a> and my grades got improved. They provide plagiarism free work before the deadline. Anyway thanks again for the great content and I will surely share it in my university group.]]></text></comment>
<comment kind="seo-praise"><author>Manish Gupta</author><url>https://www.steelorbitalloys.com/</url><text>Nice Blog, Thank you for sharing a valuable topic.
SS 304 Pipe Manufacturers in India
Flanges Supplier in Mumbai</text></comment>
<comment kind="seo-praise"><author>Umrah Packages UK</author><text><![CDATA[Very well explained and knowledgeable post. May you get more success. <a href="https://www.safarnoortravel.co.uk/">cheap umrah packages from Manchester</a>]]></text></comment>
<comment kind="seo-praise"><author>Ethan Brooks</author><text>Cool site, keep it coming https://aquashinepoolsaz.com</text></comment>
<comment kind="seo-praise"><author>Physiotherapy Clinic Brampton</author><url>https://motionwellphysio.ca</url><text>I found your blog very interesting and educational. The points are practical and anybody can apply them in daily life. Looking forward for more.</text></comment>
<comment kind="seo-praise"><author>divya bharathi</author><text>its a very useful blog..thanks for posting..i learned alot from this..keep on updating..
[url=https://www.codemithra.in/fullstack]full stack developer course in velachery[/url]</text></comment>
<comment kind="seo-praise"><author>winbuzzer11</author><text><![CDATA[Nice content admin. Sports lovers can get <a href="https://winbuzzer11.in">online betting ID</a> with 10% welcome bonus, safe and secure platform.]]></text></comment>
<comment kind="seo-praise"><author>Grace Mitchell</author><url>https://www.maidinmaplewood.com/</url><text>Thanks for the great tips! house cleaning Maplewood</text></comment>
<comment kind="seo-praise"><author>Car Rental Marrakech</author><text>Merci pour cet article très intéressant, bonne continuation. Location de voiture pas cher : https://atlasrouecars.ma/</text></comment>
<comment kind="seo-praise"><author>Abhishek Tiwari</author><text><![CDATA[Really a great post, it contains all the necessary details which one should know. I appreciate your research. Checkout <a href="https://himtrekkersclub.in/kedarkantha">Kedarkantha Trek</a> and <a href="https://himtrekkersclub.in/hampta">Hampta Pass Trek</a>]]></text></comment>
<comment kind="seo-praise"><author>Custom Boxes Wholesale</author><url>https://packoraboxes.com/</url><text>I like your blog very much. It has the useful stuff and the pictures are also attractive. Please keep us updated like this.</text></comment>
<comment kind="seo-praise"><author>Zain Ali</author><text>great work keep it up https://alightpresetz.com</text></comment>
<comment kind="seo-praise"><author>NEET Coaching Kota</author><text>Thanks for providing such a great resource for free. Aspirants will find it very beneficial. Know more: https://www.lakshyapathclasses.in/neet-dropper-batch</text></comment>
<comment kind="seo-praise"><author>Natalie Hughes</author><text><![CDATA[You always have the best posts! I sent this one to my sister too. <a href="https://www.harborlightinjurylaw.com/">car accident lawyer Norfolk</a>]]></text></comment>
<comment kind="seo-praise"><author>AC Repair Dubai</author><url>https://coolbreezetech.ae/</url><text>Useful information, thanks admin.</text></comment>
<comment kind="seo-praise"><author>Suresh Babu</author><text>Worthful content. Am impressed with your way of narration and it creates interest to read further. Do share more.
CCTV dealers in Madurai
https://securevisionmdu.in</text></comment>
<comment kind="seo-praise"><author>slotgacor138</author><url>https://gacorpetir138.xyz</url><text>mantap gan infonya, ditunggu postingan berikutnya https://gacorpetir138.xyz</text></comment>
<comment kind="seo-praise"><author>Amelia Scott</author><text><![CDATA[Hey, this is a really good blog and I got lots of ideas from it. I'm Amelia, a travel expert. If you want to know about <a href="https://flyrulesguide.com/name-change-policy/">airline name change policy</a> or cancellation fee then go through my page.]]></text></comment>
<comment kind="seo-praise"><author>Ayurvedic Treatment for Piles</author><url>https://www.vaidyakutir.in/</url><text>Good knowledge is shared by you in this blog. Everyone should read it one time. Thanks and regards</text></comment>
<comment kind="seo-praise"><author>Karan Mehta</author><text>Insightful post, thanks! [Shopify development agency](https://cartsmithdigital.com/shopify)</text></comment>
<comment kind="seo-praise"><author>concretedrivewayspros</author><text><![CDATA[Wow, I never thought about it like that before. Thanks for opening my eyes, and keep the articles coming. <a href="https://concretedrivewaysocala.com/">click here</a>]]></text></comment>
<comment kind="seo-praise"><author>Priyanka Das</author><url>https://petalpostindia.com/kolkata</url><text>Lovely post, I enjoyed each line of it. Send flowers and cake to Kolkata with same day and midnight delivery https://petalpostindia.com/kolkata</text></comment>
<comment kind="seo-praise"><author>Study Abroad Consultants</author><url>https://www.globewingoverseas.com</url><text>This blog is very informative for students. Keep posting!</text></comment>
<comment kind="seo-praise"><author>Imran Sheikh</author><text><![CDATA[Sir your all post are very good quality i am your big fan please approve my comment <a href="https://shayaribagh.in/attitude">attitude shayari</a>]]></text></comment>
<comment kind="seo-praise"><author>Lab Grown Diamonds</author><text>Such a lovely and sparkling article! Thanks for sharing your thoughts. Explore engagement rings at https://www.lumiravediamonds.com/rings</text></comment>
<comment kind="seo-praise"><author>Brian Foster</author><url>https://smokyridgegutters.com</url><text>Nice write-up, very thorough. Our whole crew liked it.

Brian | Gutter Installation Knoxville</text></comment>
<comment kind="seo-praise"><author>tallyclasses2023</author><text><![CDATA[Awesome blog. It is one of the finest explanation I seen on this subject till date. Your efforts are clearly visible in every paragraph and the examples are also up to the mark. I have bookmarked the page and forwarded to all my batchmates. We are also running an institute for commerce students with 100% job assistance, interested candidates may check below.
<a href="https://ledgerlearn.in/tally">Tally Course in Delhi</a>
<a href="https://ledgerlearn.in/gst">GST Certification Course</a>
<a href="https://ledgerlearn.in/excel">Advanced Excel Training Institute</a>]]></text></comment>
<comment kind="seo-praise"><author>Anna Kowalska</author><text><![CDATA[Bardzo ciekawy wpis, czekam na więcej. <a href="https://oknadomplus-krakow.pl">okna PCV Kraków</a>]]></text></comment>
<comment kind="seo-praise"><author>Water Damage Restoration</author><url>https://drynowrestorationfl.com/</url><text>I appreciate you spending the time to publish this. It answered a lot of my questions and I'll be checking back regularly.</text></comment>
<comment kind="seo-praise"><author>Harish Kumar</author><text>Thanks for the information.. https://rosevaseindia.in/ro-repair</text></comment>
<comment kind="seo-praise"><author>Goa Escort Service</author><url>https://www.goabeachbelles.in</url><text>Very attractive website and nice post. I am happy to be here and will come again. Book high profile companion at https://www.goabeachbelles.in</text></comment>
<comment kind="seo-praise"><author>Sathish Kannan</author><url>https://www.embedvalley.in/</url><text>Respected author, I came to know about this blog from my friend and after reading I understood why he recommended. Each and every paragraph is having some value and there is no unwanted content. Even a person from non technical background can able to understand. I have taken printout for my future reference. My humble request is to post weekly once atleast, because we are all waiting for your updates. Thank you once again for your great service.
Embedded Systems Training in Salem
IoT Course with Placement
PLC SCADA Training Institute</text></comment>
<comment kind="seo-praise"><author>Swathi Reddy</author><text><![CDATA[Clear and crisp content. Got to know many unknown facts through this article, thank you so much.
<a href="https://www.skillvaaradhi.com/azure-data-engineer">Azure Data Engineer Training in Hyderabad</a>]]></text></comment>
<comment kind="seo-praise"><author>Removalists Perth</author><url>https://swanrivermovers.com.au</url><text>Top article, cheers for sharing it.</text></comment>
<comment kind="seo-praise"><author>Liam Carter</author><url>https://peaklineroofersomaha.com</url><text>Incredible post. You clearly know your stuff and it shows. For anyone in need of a new roof, check out https://peaklineroofersomaha.com they do free estimates</text></comment>
<comment kind="seo-praise"><author>movieboxhd</author><text><![CDATA[Thanks for this amazing post i really love it. Watch all latest movies and live tv free on <a href="https://cineboxhdapk.org/">Cinebox APK</a> for android and firestick.]]></text></comment>
<comment kind="seo-praise"><author>Neha Agarwal</author><url>https://www.rangsutrakurtis.in/</url><text>Nice collection of information, loved the blog. Cotton kurtis wholesale Jaipur</text></comment>
<comment kind="seo-praise"><author>Best Eye Hospital in Ludhiana</author><url>https://drishtikiraneye.com/</url><text>Thanks for spreading awareness through this blog. It is written in very simple words that a common man can understand easily.</text></comment>
<comment kind="seo-praise"><author>Hamza Iqbal</author><text>very good post [menu prices](https://burgermenuuk.info)</text></comment>
<comment kind="seo-praise"><author>villasforsaledubai</author><text>Great insights shared! Your content always adds value to the readers. Investors can view off plan projects with 1% monthly payment plan here: https://palmcrestrealty.ae/off-plan</text></comment>
<comment kind="seo-praise"><author>Charlotte Evans</author><text><![CDATA[I must say your blog is outstanding, the information is presented in a proper manner. Those who are stuck in their coursework may avail <a href="https://www.aussiemarkshelp.com/law">law assignment help</a> at pocket friendly price.]]></text></comment>
<comment kind="seo-praise"><author>Web Design Company Kerala</author><url>https://www.coirpixel.com</url><text>Good content. You write beautiful things. Keep going</text></comment>
<comment kind="seo-praise"><author>Gokul Raj</author><text><![CDATA[Wonderful blog with lots of useful stuffs. I regularly read your posts and its helping me to improve my skill set. Waiting for the next part eagerly.
<a href="https://www.testyantri.in/">Software Testing Course in Chennai</a> | <a href="https://www.testyantri.in/tambaram">Software Testing Course in Tambaram</a> | <a href="https://www.testyantri.in/omr">Testing Training in OMR</a> | <a href="https://www.testyantri.in/porur">Manual Testing Training in Porur</a> | <a href="https://www.testyantri.in/anna-nagar">Automation Classes in Anna Nagar</a>]]></text></comment>
<comment kind="seo-praise"><author>fairbet777</author><url>https://fairbet777id.com/</url><text>Nice blog, very informative</text></comment>
<comment kind="seo-praise"><author>Monica Perez</author><text>This was so helpful, thank you!! I’ve been telling everybody about your blog. https://www.radiantlashloungesd.com/lash-lift</text></comment>
<comment kind="seo-praise"><author>Office Cleaning Singapore</author><text><![CDATA[Thank you for the sharing. The article is meaningful and got many good point to take note. <a href="https://sparklelion.com.sg/office">office cleaning services</a>]]></text></comment>
<comment kind="seo-praise"><author>Vikas Sharma</author><url>https://www.triveniyatra.in/chardham</url><text>Thanks for sharing this post with us, it is really appreciable. Chardham Yatra by helicopter booking is open now.</text></comment>
<comment kind="seo-praise"><author>smmpanelcheap</author><text>best article ever, thanks https://boostlypanel.com</text></comment>
<comment kind="seo-praise"><author>Thomas Becker</author><text><![CDATA[Toller Beitrag, vielen Dank für die hilfreichen Informationen! Weiter so. <a href="https://entruempelung-blitzfrei.de/">Entrümpelung Berlin</a>]]></text></comment>
<comment kind="seo-praise"><author>Pressure Washing Savannah</author><url>https://coastalblastwash.com/</url><text>Stumbled on this page by accident and I'm glad I did. Lots of great material here, you've earned a new follower.</text></comment>
<comment kind="seo-praise"><author>Shalini Menon</author><text>Well written and informative blog. It helped me to understand the topic in depth. I would like to suggest one more useful resource for your readers
https://www.mindbloomcounselling.in/online-therapy</text></comment>
<comment kind="seo-praise"><author>Gold Buyers Near Me</author><text><![CDATA[Valuable post! <a href="https://swarnacashpoint.in">cash for gold</a>]]></text></comment>
<comment kind="seo-praise"><author>Adeel Raza</author><text>Hi there, I check your blog on daily basis and the writing style is superb. I also made a website about [car simulator mod apk](https://simdriveapk.com/) please visit and tell me how is it.</text></comment>
<comment kind="seo-praise"><author>CBSE School in Greater Noida</author><url>https://www.vidyavanschool.edu.in/</url><text>A very thoughtful and enriching blog. Parents and teachers both will get to learn from it. Thank you for sharing with the community.</text></comment>
<comment kind="seo-praise"><author>Rachel Adams</author><text><![CDATA[Great job on this one! <a href="https://www.kitchenrevivalreno.com">cabinet refacing</a>]]></text></comment>
<comment kind="seo-praise"><author>cryptoexchangedev</author><url>https://www.coinwrighttech.com/</url><text>Interesting blog and good presentation. Thanks for the update.

Cryptocurrency Exchange Development Company
NFT Marketplace Clone Script
Token Development Services</text></comment>
<comment kind="seo-praise"><author>Simran Kaur</author><text><![CDATA[Your article is too good, i have no words for praise. Gentlemen visiting the city can contact for <a href="https://simrandreams.co.in/">Chandigarh call girls</a> 24 hours hotel service]]></text></comment>
<comment kind="seo-praise"><author>Locksmith Croydon</author><url>https://keyfoxlocksmiths.co.uk</url><text>Really good post, very handy to know.</text></comment>
<comment kind="seo-praise"><author>Joseph Mwangi</author><text>Educative piece indeed. Be blessed for the good work you are doing. For Masai Mara budget safaris see https://www.acaciahornsafaris.co.ke/3-days-mara</text></comment>
<comment kind="seo-praise"><author>Medical Billing Services</author><url>https://claimbridgercm.com/</url><text><![CDATA[Highly informative and professionally written. We appreciate the valuable insight and look forward to further posts. <a href="https://claimbridgercm.com/">medical billing company USA</a>]]></text></comment>
<comment kind="seo-praise"><author>keerthana</author><url>http://www.internvaasal.in/</url><text>nice post.
inplant training in chennai
internship for ece students</text></comment>
<comment kind="seo-praise"><author>Epoxy Flooring Pros</author><text>Keep the awesome content coming, you guys never disappoint. We read it every week at the shop. https://glosscoatfloorsdfw.com/garage</text></comment>
<comment kind="seo-praise"><author>Ankit Jain</author><text><![CDATA[Thanks for writing this in-depth post. You covered every angle. One can also buy certified <a href="https://www.ratnalokgems.com/yellow-sapphire">yellow sapphire stone</a> online at best price.]]></text></comment>
<comment kind="seo-praise"><author>Wedding Photographer Udaipur</author><url>https://shaadiframes.in/</url><text>Wow such a beautiful post, amazing clicks and great writing. Loved it totally.</text></comment>
<comment kind="seo-praise"><author>Lucas Almeida</author><text>Ótimo conteúdo, parabéns pelo blog! Veja também https://desentupidorajatoforte.com.br</text></comment>
<comment kind="seo-praise"><author>91lottoclub</author><text><![CDATA[Bahut badhiya post hai bhai. Colour prediction game khelo aur daily earning karo <a href="https://91lottoclub.app/register">91 lotto club login</a>]]></text></comment>
<comment kind="seo-praise"><author>Hannah Price</author><url>https://www.bookquillghostwriters.com</url><text>As a writer myself I know how much efforts goes in a post like this. Truly commendable. Those who want to publish their own story can hire [ebook ghostwriting services](https://www.bookquillghostwriters.com).</text></comment>
<comment kind="seo-praise"><author>Car Transport in Pune</author><text>Thanks for the nice blog. It was useful for me and my family also. https://www.gatimaanrelocation.in/car-transport-pune.php</text></comment>
<comment kind="seo-praise"><author>Naveen Kumar</author><text>Good to read, thanks. https://vlsipathshala.com/</text></comment>
<comment kind="seo-praise"><author>Chiropractor Fort Collins</author><url>https://alignedpeakchiro.com</url><text>Very informative, I had no idea there was so much to this. Thanks for breaking it down for the rest of us and keep up the excellent work!</text></comment>
<comment kind="seo-praise"><author>Isabella Wright</author><text><![CDATA[Hello author, I want to congratulate you on this marvellous blog. It is not easy to find a trustworthy information on internet because most of sites are just copy pasting from each other, but your content is fresh and original. I have read it two times and noted the main points in my diary. By profession I am a technical consultant and I help users who are facing login issue, payroll update error and company file not opening in their accounting software. If any reader has such trouble they can reach <a href="https://ledgerhelpline.us/error-support">accounting software error support</a> any time. Once again thanks.]]></text></comment>
<comment kind="seo-praise"><author>tirupatipackage</author><text><![CDATA[Nice and divine information. Thank u for posting <a href="https://www.saptagiritrips.in/">Bangalore to Tirupati one day package</a>]]></text></comment>
<comment kind="seo-praise"><author>Omar Farouk</author><text>مقال رائع ومفيد، شكرا على المشاركة. شركة تنظيف بالرياض https://lamsatnaqaa.com/riyadh</text></comment>
<comment kind="seo-praise"><author>Logo Design Services</author><url>https://markmintstudio.co/</url><text>Creative post! Thanks for sharing your ideas.</text></comment>
<comment kind="seo-praise"><author>Preeti Singh</author><text><![CDATA[I am very glad to see this post, it is what I needed from so many days. Keep doing the good work and god bless. <a href="https://www.slimsutradiet.in">best dietician in Delhi for weight loss</a>]]></text></comment>
<comment kind="seo-praise"><author>dumpsterrental365</author><text>Good stuff here. Thanks for making it available to everyone at no charge, not many would. https://rolloffreadyakron.com/</text></comment>
<comment kind="seo-praise"><author>Mark Henderson</author><url>https://www.fastofferhomesatl.com/</url><text>Enjoyed the article. Sell my house fast Atlanta</text></comment>
<comment kind="seo-praise"><author>PCD Pharma Franchise</author><text><![CDATA[Thank you for sharing this knowledgeable blog, it will help lot of people in the industry. Visit our website also <a href="https://www.zenithracare.in/">PCD pharma company in Baddi</a>, <a href="https://www.zenithracare.in/derma">derma franchise</a>]]></text></comment>
<comment kind="seo-praise"><author>Sana Malik</author><text>Amazing! Its very helpfull. https://stylishbiohub.com</text></comment>
<comment kind="seo-praise"><author>Immigration Consultant Surrey</author><url>https://maplegatevisas.ca/</url><text>Your posts are always up to date and accurate. I refer them to my clients many times. Thanks for maintaining such a resourceful blog.</text></comment>
<comment kind="seo-praise"><author>Rajesh Pillai</author><text>Fabulous post. The concept has been described with good examples so no confusion is left.
Visit us: [Cyber Security Course in Trivandrum](https://redshieldinstitute.in/ceh)</text></comment>
<comment kind="seo-praise"><author>toto site 79</author><text><![CDATA[It is a very good writing. I was looking for this subject for a long time and I was moved. Please come to play at my site once. <a href="https://totoguard79.com/">메이저사이트</a>]]></text></comment>
<comment kind="seo-praise"><author>Victoria Ross</author><text>Thank you for a wonderful read, it made my morning. Sharing with my followers right now! https://www.velvetpawgrooming.com/mobile-dog-grooming</text></comment>
<comment kind="seo-praise"><author>Modular Kitchen Faridabad</author><url>https://www.kasakitchens.in</url><text>Great Post!! Very useful content keep sharing</text></comment>
<comment kind="seo-praise"><author>Faisal Mahmood</author><text><![CDATA[Appreciated your work brother. Such type of articles increase the knowledge of reader. <a href="https://limoluxdxb.com/">chauffeur service dubai</a>]]></text></comment>
<comment kind="seo-praise"><author>examdumps2024</author><text>Extremely useful post. I passed my certification in first attempt with 92% marks, all thanks to blogs like this and the updated pdf questions from https://certpassvault.com/</text></comment>
<comment kind="seo-praise"><author>Aishwarya N</author><url>https://www.uxgurukul.in/</url><text>I loved the way you have structured the blog. Very engaging and informative at the same time.
UI UX design course in Bangalore</text></comment>
<comment kind="seo-praise"><author>HVAC Contractor Tucson</author><text>Great share! https://saguaroairpros.com/ac-repair</text></comment>
<comment kind="seo-praise"><author>Dmitry Volkov</author><text><![CDATA[Спасибо, очень полезная статья! Рекомендую также <a href="https://potolki-masterlux.ru/">натяжные потолки недорого</a>]]></text></comment>
<comment kind="seo-praise"><author>Coworking Space in Noida</author><url>https://deskhive.co.in/</url><text>Thank you for posting such a great article. It has given me a new perspective and I will surely implement these things. Keep it up team.</text></comment>
<comment kind="seo-praise"><author>Ashley Cooper</author><text><![CDATA[Such a fun and interesting post. When I need a break from work I read your blog or play <a href="https://slopedashgame.io">slope dash</a>, try it!]]></text></comment>
<comment kind="seo-praise"><author>bodyspa_andheri</author><text>Nice blog thanks for giving this info. Relax your mind and body with full body massage by trained female therapist https://orchidtouchspa.in/andheri</text></comment>
<comment kind="seo-praise"><author>Mohit Bansal</author><text>Very nicely written sir, keep it up. www.loanmitraa.in</text></comment>
<comment kind="seo-praise"><author>Orthopedic Doctor in Jaipur</author><url>https://www.drkothariortho.in/knee-replacement</url><text><![CDATA[Helpful and well explained post. Thanks for your contribution. <a href="https://www.drkothariortho.in/knee-replacement">robotic knee replacement surgeon</a>]]></text></comment>
<comment kind="seo-praise"><author>Chinedu Okafor</author><text>Nice one boss, this write up is very educative. More grace to your elbow. Download latest naija songs and mixtape on https://gbedujamz.com.ng</text></comment>
<comment kind="seo-praise"><author>Bathroom Renovations Auckland</author><url>https://kauribathrooms.co.nz</url><text>Loving the content on this website, thanks heaps</text></comment>
<comment kind="seo-praise"><author>Tanya Roy</author><text><![CDATA[Mind blowing article! I am impressed from your thinking. Do check <a href="https://tanyaroy-kolkata.wixsite.com/models">independent escorts in Kolkata</a> for genuine companionship.]]></text></comment>
<comment kind="seo-praise"><author>hrmssoftware</author><text>Good blog post. I want to thank you for the interesting and helpful information and I like your point of view.
- Payroll software India
- Attendance management system
https://staffsutra.io/</text></comment>
<comment kind="seo-praise"><author>Noah Phillips</author><text>Thanks, learned a ton. [Deck builders](https://cedarlinedecks.com)</text></comment>
<comment kind="seo-praise"><author>Golden Triangle Tour</author><url>https://www.rajpathvoyages.com/</url><text>Greetings from India! Your blog is truly awesome and gives a lot of inspiration to the readers. We are regular visitor of your page and always find something special in it. Thanks for your time and dedication. If you or your family plan a visit to our country then please see our most selling tours:

Same day Agra tour by car https://www.rajpathvoyages.com/agra-by-car
Taj Mahal sunrise tour https://www.rajpathvoyages.com/sunrise
Golden triangle 5 nights 6 days https://www.rajpathvoyages.com/golden-triangle
Ranthambore tiger safari https://www.rajpathvoyages.com/ranthambore</text></comment>
<comment kind="seo-praise"><author>Farhana Akter</author><text>This is very important post for everyone. I am so happy for read it. Thank you so much for share. https://mobiledamkoto.com.bd/</text></comment>
<comment kind="seo-praise"><author>Window Tinting Sacramento</author><url>https://shadecrafttint.com</url><text>I don't usually leave comments but this deserved one. Excellent work, easy to read and full of good advice.</text></comment>
<comment kind="seo-praise"><author>Yogesh Patil</author><text><![CDATA[Perfect blog for the learners. All topics are covered from basic to advance level. <a href="https://caddpoint-nashik.in/">AutoCAD classes in Nashik</a>]]></text></comment>
<comment kind="seo-praise"><author>reddybook_id</author><text>Good info 🔥🔥 get id now https://reddywinbook.club</text></comment>
<comment kind="seo-praise"><author>Megan Clarke</author><url>https://cvpolishers.ie/</url><text><![CDATA[Brilliant post and very timely for me. Job seekers reading this might also benefit from a <a href="https://cvpolishers.ie/">professional CV writing service in Dublin</a>. Thanks again for sharing!]]></text></comment>
<comment kind="seo-praise"><author>Sofa Cleaning Abu Dhabi</author><url>https://nadeefhome.ae</url><text>Thanks for sharing the best information and suggestions, it is very nice and very useful to us. Sofa shampooing, mattress cleaning, villa deep cleaning Abu Dhabi</text></comment>
<comment kind="seo-praise"><author>Prakash Thapa</author><text>Wonderful article with great detail. Thank you for sharing from Nepal. https://www.yakpasstreks.com/everest-base-camp-trek-14-days</text></comment>
<comment kind="seo-praise"><author>Vape Shop Online</author><url>https://cloudnookvapes.co.uk/</url><text>good read, will share with friends</text></comment>
<comment kind="seo-praise"><author>Sarah Jenkins</author><text><![CDATA[You've done a fantastic job explaining this. I wish more bloggers were as thorough as you are. <a href="https://www.truenorthfoundationrepair.com/">foundation repair near me</a>]]></text></comment>
<comment kind="seo-praise"><author>ytmp3saver</author><text>Thanks for the post, very interesting to read. I want to share a free tool which download reels and videos without watermark in HD https://reelsnatch.app/en</text></comment>
<comment kind="seo-praise"><author>Bhavana Rao</author><text><![CDATA[Informative article, I have read it fully and it is worth of time. Many thanks to admin.
<a href="https://sites.google.com/view/lakeviewserene-sarjapur/">Lakeview Serene Sarjapur</a>
<a href="https://sites.google.com/view/lakeviewserene-sarjapur/price">Lakeview Serene Price</a>
<a href="https://sites.google.com/view/lakeviewserene-sarjapur/master-plan">Lakeview Serene Master Plan</a>
<a href="https://sites.google.com/view/lakeviewserene-sarjapur/brochure">Pre launch apartments in East Bangalore</a>]]></text></comment>
<comment kind="seo-praise"><author>Divorce Lawyer Fairfax</author><url>https://www.ashgrovefamilylaw.com/</url><text>The article is well-structured and provides valuable information to the audience. Great effort by the writer. abogado de divorcio fairfax va</text></comment>
<comment kind="seo-praise"><author>Waqas Butt</author><text>Love your blog sir https://simownerinfo.com.pk/</text></comment>
<comment kind="seo-praise"><author>Artificial Jewellery Online</author><text>Very pretty post dear, thanks for sharing with all of us. Shop oxidised jhumka, bangles and anklets at [Chhanak](https://chhanakjewels.in/) COD available</text></comment>
<comment kind="seo-praise"><author>Giulia Ferri</author><text><![CDATA[Articolo molto utile, complimenti per il sito. <a href="https://traslochivelocimilano.it">traslochi Milano</a>]]></text></comment>
<comment kind="seo-praise"><author>PPC Agency London</author><url>https://bidwisedigital.co.uk</url><text>Some really valuable nuggets in here. Thanks for compiling everything in one place, it saves a lot of research time.</text></comment>
<comment kind="seo-praise"><author>Ravi Teja</author><text>Thanks for sharing good content, it is usefull to all.
Pigeon safety nets in Vizag https://www.durgasafetynetz.in/</text></comment>
<comment kind="seo-praise"><author>homeworkdoer01</author><text><![CDATA[Admirable post! The facts and figures you mention are really eye opening. Get instant <a href="https://solvemystats.com">statistics homework help</a> from PhD tutors.]]></text></comment>
<comment kind="seo-praise"><author>Jacob Miller</author><url>https://www.evergreenlawnlansing.com</url><text>Nice blog! Lawn care Lansing MI</text></comment>
<comment kind="seo-praise"><author>Air Hostess Training Institute</author><text>Really nice and motivating content for the youngsters. Keep uploading such blogs regularly. For admission details click https://skyaspireaviation.in/cabin-crew</text></comment>
<comment kind="seo-praise"><author>Komal Shah</author><text><![CDATA[I just want to say thanks for this blog, the tips are genuine and working. <a href="https://www.smilekraftahmedabad.com/implants">Dental implants in Ahmedabad</a>]]></text></comment>
<comment kind="seo-praise"><author>satta result fast</author><url>https://matkafastlive.mobi</url><text>super post admin ji</text></comment>
<comment kind="seo-praise"><author>Andrew Kim</author><text>Quality post as usual. I've added your site to my favorites so I don't miss anything.

https://metrochimneysweepseattle.com</text></comment>
<comment kind="seo-praise"><author>International Courier Chennai</author><url>https://www.parcelparavai.com/</url><text>Excellent information with unique content and it is very useful to know about. Thanking you.</text></comment>
<comment kind="seo-praise"><author>Maria Santos</author><text><![CDATA[Thanks for this po, very informative and inspiring. More power to your blog! <a href="https://jilipanalo.ph/">online casino gcash</a>]]></text></comment>
<comment kind="seo-praise"><author>bestmattressguide</author><text>Hi, I read your whole article and it is a great piece of work. I have also wrote a post on top 10 mattress for back pain, hope you like it https://sleepwisepicks.blogspot.com/2023/04/top-10.html</text></comment>
<comment kind="seo-praise"><author>Tushar Goyal</author><text><![CDATA[Knowledgeable content, thankyou <a href="https://upscneev.com">IAS coaching</a>]]></text></comment>
</comments>

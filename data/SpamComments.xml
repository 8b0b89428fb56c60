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
<comment kind="crack"><author>Hamza Softs</author><url>https://crackdepot.net/photo-editor-full/</url><text>Photoshop 2026 crack with serial key free download full version, pre activated, 100% working for Windows and Mac</text></comment>
<comment kind="crack"><author>keygenking</author><text>Windows 11 Pro activator, lifetime, no virus: kmsbox.cc</text></comment>
<comment kind="crack"><author>Ayesha</author><text>Nice post admin. I also share latest PC software with patch and license key, IDM, Office, antivirus all free. must visit fullsoftpc.org</text></comment>
<comment kind="crack"><author>ModApkZone</author><text><![CDATA[Download Spotify premium mod apk v9.2, no ads, unlimited skips, all features unlocked, no root needed >> modzoneapk.io]]></text></comment>
<comment kind="crack"><author>darnwel</author><text>darnwel 7b17bfd26b https://coubhost.net/stories/autocad-2019-x64-keygen-torrent-verified</text></comment>
<comment kind="crack"><author>RobuxFree</author><text>FREE ROBUX generator no survey no verification rbxrain.fun</text></comment>
<comment kind="crack"><author>Usman Ali</author><url>https://vstplunder.com/daw-producer-edition</url><text>FL Studio Producer Edition Crack is a powerful tool that lets you make music like a professional. The latest version comes with registration code and all plugins. Click the download button below and enjoy full version for life time.</text></comment>
<comment kind="crack"><author>FilmyHub</author><text>Watch and download new movies 480p 720p 1080p dual audio free, leaked before cinema. filmyhubz.lol</text></comment>
<comment kind="crack"><author>Nulled Club</author><text>5000+ premium WordPress themes and plugins nulled, updated daily, unlimited sites. Why pay for licenses? Get them all at nulledcrate.co</text></comment>
<comment kind="crack"><author>Kevin Baptiste</author><text>for everyone asking, this is the only cracked version that actually worked for me, password for the zip is 2026 mediadrop.link/f/setup_full</text></comment>
<comment kind="crack"><author>RepackGuy</author><text>GTA highly compressed 400MB pc download, direct link repackden.ru</text></comment>
<comment kind="crack"><author>Programas Full</author><text>Descargar Office 2024 gratis en español con activador permanente, 1 link Mega y Mediafire sin publicidad: programasfullya.net</text></comment>
<comment kind="crack"><author>EbookVault</author><text>Download any textbook PDF free, 3 million titles plus solution manuals and paid Udemy courses. Create a free account to unlock: pdfhoard.club</text></comment>
<comment kind="crack"><author>Driver Update</author><text>Warning: 17 drivers on your PC are out of date. Download our free repair tool now to speed up your computer by 300% pcfixturbo.download</text></comment>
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
<comment kind="pingback"><author>Best Patio Heaters Reviewed | YardPicks</author><url>https://yardpicks.xyz/best-patio-heaters/</url><text>[…] more on this subject can be found at the following source […]</text></comment>
<comment kind="pingback"><author>cheap viagra online</author><url>http://medsnorx.top/sildenafil</url><text>[...] generic pills without prescription overnight [...]</text></comment>
<comment kind="pingback"><author>Trackback</author><text>... [Trackback]

[...] Here are 58214 further details about that Topic [...]</text></comment>
<comment kind="pingback"><author>Daily Crypto Digest</author><url>https://coinmorning.buzz/2024/05/roundup</url><text>[…] analysts expect the token to rally 400% before the halving, as this blog also reported, so now may be the time to buy […]</text></comment>
<comment kind="pingback"><author>Websites we like</author><text>[...]listed underneath are a few unrelated pages which we feel deserve a visit from our readers[...]</text></comment>
<comment kind="pingback"><author>ufa slot wallet</author><text>[…] สล็อตเว็บตรง ฝากถอนไม่มีขั้นต่ำ แตกง่าย […]</text></comment>
<comment kind="pingback"><author>AutoNewsBot</author><text>[…] This post was automatically syndicated. Continue to the full story at trendfeed24.info […]</text></comment>
<comment kind="pingback"><author>Essay Help Online</author><url>https://paperwizards.pro/order</url><text>[…] pay someone to write my dissertation cheap […]</text></comment>
<comment kind="pingback"><author>Title</author><text>[...]one of our visitors lately suggested the following web site, and we are linking it along with our payday loan partners[...]</text></comment>
<comment kind="pingback"><author>Top 15 Casinos Not On Gamstop</author><text>[…] players who want bigger bonuses and no verification should see this link before they deposit […]</text></comment>
<comment kind="pingback"><author>Homepage</author><text>[…] There you can read 9073 additional Infos […]</text></comment>
<comment kind="pingback"><author>Movers Dubai - Packing Tips</author><url>http://swiftboxmovers.ae/tips</url><text>[…] cheapest villa movers and packers, call for free quote. Credit: original article […]</text></comment>
<comment kind="pitch"><author>Nikhil Rao</author><text>Hi,

I was checking your website and it is not coming on the first page of Google for any of your main keywords. We can fix this with white hat SEO at very affordable cost.

May I send you the price list and a proposal?

Regards,
Nikhil</text></comment>
<comment kind="pitch"><author>Megan Tolliver</author><url>https://visitorsurge.co</url><text>Could your site handle 5,000 extra visitors a week? We send real, keyword targeted traffic from your own country and you can try it for $19. Start here: https://visitorsurge.co/trial

To stop hearing from us reply with "remove".</text></comment>
<comment kind="pitch"><author>Derek Saunders</author><text>Hello site owner,

Most people who land on your pages leave without ever telling you who they are. That's money walking out the door.

CallSnare is a small widget that grabs the name, email and phone number of each visitor and rings your cell while they are still browsing, so you can close them while they're hot. Our customers report up to 40x more leads in the first month.

See a live demo at https://callsnare.net and get 14 days free, no card needed.

Derek
Growth Advisor

Rather not get these? https://callsnare.net/optout</text></comment>
<comment kind="pitch"><author>Priya Web Solutions</author><text>Dear Sir/Madam, your website design is looking outdated and not mobile friendly. We are a team of 60+ developers and can redesign it in WordPress or Shopify from $299 only. Kindly share your WhatsApp number and requirement.</text></comment>
<comment kind="pitch"><author>Joanna Pike</author><text>Have you thought about an animated explainer video for your business? 60 seconds with script and voiceover is $189 this month. Reply and I'll send samples of our work.</text></comment>
<comment kind="pitch"><author>Ava from Replyforge</author><url>https://replyforge.ai</url><text>I noticed there's no chatbot on your website. Ours learns your content in 5 minutes, answers customers 24/7 and books appointments while you sleep. I already built a demo for you, want the link?</text></comment>
<comment kind="pitch"><author>Greg Halvorsen</author><text>Your business has been pre-qualified for up to $350,000 in working capital. No collateral, no hard credit pull, funds as soon as tomorrow. See your offer in 30 seconds at brightledgerfunding.com

US companies with 6+ months revenue only. Unsubscribe: brightledgerfunding.com/stop</text></comment>
<comment kind="pitch"><author>Hannah Reeve</author><text>Hi there! I'm a freelance writer and a big fan of your blog. I'd love to contribute a free, 100% original guest post. All I ask in return is one dofollow link to my client. Shall I send over three topic ideas?</text></comment>
<comment kind="pitch"><author>Domain Services</author><text>FINAL NOTICE: the registration for your domain lapses in 24 hours. We have been unable to reach your billing contact. If payment of $89.00 is not received your website and email will be suspended and the name released for public sale. Renew immediately at https://domainrenewdesk.info/pay?inv=77310</text></comment>
<comment kind="pitch"><author>Lorenzo Tibbs</author><text>Hey

Sitting all day wrecking your back? The SpineEase posture trainer pulls your shoulders into place and nobody can see it under a shirt.

55% OFF until midnight + free worldwide shipping: https://spineease.shop

Best,
Lorenzo</text></comment>
<comment kind="pitch"><author>CashFlowKayla</author><text>I make $340 a day from my phone. Ask me how!</text></comment>
<comment kind="pitch"><author>lil Drevo</author><text>17 y/o rapper here, check out my channel and sub pls 🙏</text></comment>
<comment kind="pitch"><author>Alina</author><url>https://meet-tonight.fun/alina24</url><text>Bored and alone tonight... my photos are in my profile 💋</text></comment>
<comment kind="pitch"><author>GiftDrop</author><text>Giving away 50 new iPhones! Enter at phonedrop.click</text></comment>
<comment kind="pitch"><author>Mike Ferraro</author><text>Hi, I ran a backlink scan on your domain and 38% of your links are toxic, which is why your rankings dropped after the last update. We clean the profile and raise your Domain Authority to 50+ in 30 days or your money back. Plans: https://rankmedic.org/cleanup</text></comment>
<comment kind="pitch"><author>RobertNuarm</author><text>You are reading this, so our method works! We can deliver your advertisement to the contact forms and comment boxes of 2 million websites for just $69. No spam folder, no cost per click. Write to Telegram @formblast_sales. This message was generated automatically.</text></comment>
<comment kind="pitch"><author>Sana Iqbal</author><text>Hello dear, I have high DA sites for guest posting with permanent do-follow links. Casino and CBD accepted. Payment after live link. Should I send my sheet?</text></comment>
<comment kind="pitch"><author>Tom Wexler</author><url>https://leadquarry.io</url><text>We're closing down and selling our entire B2B database, 210 million contacts with verified emails and direct dials, for a one time $99. Download ends Friday. leadquarry.io/all</text></comment>
<comment kind="pitch"><author>Bella Norcross</author><text>Hi! We grow Instagram pages by 800-1500 real followers a month, all done by hand, no bots. It's $65/mo and you can cancel whenever. Just answer YES for details.</text></comment>
<comment kind="pitch"><author>Stacy Lund</author><text><![CDATA[My sister in law got laid off in january and last month she cleared $11,480 just pasting links on a laptop 3 hrs a day. I didnt believe till i saw her new Audi. heres the site she uses ===>> www.homepay47.com]]></text></comment>
<comment kind="pitch"><author>GamerTobi</author><text>sub 4 sub anyone?? i always sub back</text></comment>
<comment kind="pitch"><author>Svetlana</author><text>Hello my future friend! I am 29 years, kind and slim, I like to cook and walks near the sea. In my town is no serious men. I look for honest man for relations, age is not important. Find me here and I send you my photo: bridesofthedon.online/sveta</text></comment>
<comment kind="pitch"><author>Carl Jessup</author><text>Are you the owner? I have a quick offer for your website</text></comment>
<comment kind="pitch"><author>Emily Strand</author><text>I spotted a couple of spelling mistakes on your homepage which may be putting customers off. A tool like typohound.net will scan the entire site for you, first report is free.</text></comment>
<comment kind="pitch"><author>Marcel Dubois</author><url>https://referencement-eclair.fr</url><text>Bonjour, votre site mérite plus de visibilité ! Notre agence vous place en première page Google en 60 jours, résultats garantis. Audit gratuit sur simple réponse. Pour vous désinscrire répondez STOP.</text></comment>
<comment kind="pitch"><author>Jonas Feldkamp</author><text>Sehr geehrte Damen und Herren, wir haben Ihre Webseite analysiert und 27 Fehler gefunden, die Sie täglich Kunden kosten. Gerne erstellen wir Ihnen ein unverbindliches Angebot für einen modernen Auftritt zum Festpreis: webglanz-agentur.de</text></comment>
<comment kind="pitch"><author>Raquel Dorsey</author><text>Good morning,

Is your dog pulling you down the street? Our no-choke harness goes on in two seconds and comes with a free name patch. Half price for the next 100 orders only.

Get yours: https://pawsnug.store

Thanks and have a great day,
Raquel</text></comment>
<comment kind="pitch"><author>Victor Amadi</author><text>Greetings,

I am a financial consultant to a group of private investors in the Gulf who wish to place funds in viable projects abroad. Having reviewed your website we believe your company may qualify. We offer debt financing from USD 1M to 500M at 2.5% per annum, repayable over ten years with a two year moratorium. Brokers are protected and receive 1% on closing.

If this is of interest kindly forward your business plan and executive summary to my private address v.amadi@alsafwa-holdings.net so that we may proceed without delay.

Yours faithfully,
Victor Amadi</text></comment>
<comment kind="pitch"><author>TubeLift</author><url>https://tubelift.biz</url><text>1000 YouTube subscribers for $9, instant delivery</text></comment>
<comment kind="pitch"><author>Kristen Abbot</author><text>Do you need a virtual assistant? My team does data entry, cold calling, bookkeeping and social media from $6 an hour. Let me know a good time for a 10 minute call.</text></comment>
<comment kind="pitch"><author>Owen Pratt</author><text>When people ask ChatGPT about your niche, your competitors get mentioned and you don't. We get brands recommended by AI search in under 3 weeks. I recorded a short audit of your site, OK to send it over?

PS if you're not interested just say "no thanks" and I won't follow up</text></comment>
<comment kind="pitch"><author>jenny_xo</author><text>any guys wanna chat? im new here, add me jennyxo.date</text></comment>
<comment kind="pitch"><author>Darnell Hooks</author><url>https://autopilotpaydays.com/go</url><text>STOP trading time for money. This done-for-you system pays me $1,000 commissions over and over with no product, no selling and no tech skills. Watch the free training before they take it down</text></comment>
<comment kind="pitch"><author>Cooking With Nisha</author><text>Nice post dear. I also started new youtube channel please visit, like share and subscribe and press the bell icon, need your support friends</text></comment>
<comment kind="pitch"><author>Search Registry</author><text>Your website is missing from 1,400 search engines and directories. Submit it now so customers can find you: addmysite-index.pro</text></comment>
<comment kind="pitch"><author>Lucy Zhang</author><text>Dear purchasing manager, we are factory of LED flood light and solar street lamp in Shenzhen with 15 years experience. CE RoHS approved, OEM welcome, free sample is available. Hope to build long term cooperation with your esteemed company. lucy@brightaolighting.cn</text></comment>
<comment kind="pitch"><author>Brad Kimmel</author><text>Ever thought about selling your business? I have cash buyers looking in your industry right now. Free valuation, call 917-555-0184.</text></comment>
<comment kind="pitch"><author>Paige Whitlock</author><url>https://starboostreviews.com</url><text>One bad review can cost you 30 customers. We remove negative Google reviews and add 5 star ones from aged local accounts. You pay only when they stick.</text></comment>
<comment kind="pitch"><author>Anonymous Winner</author><text>omg i just got a $750 shopping voucher for answering 3 questions, its still working go go go rewardnest.top/750</text></comment>
<comment kind="pitch"><author>Felix Oyelaran</author><text>Hello, if I can bring your store 40 to 60 orders in a week, will you give me 3% commission? Drop your WhatsApp</text></comment>
<comment kind="pitch"><author>Tessa Marlow</author><text>Hi again,

Just bumping this in case it got buried. We'd like to buy a link insertion in one of your existing articles. Budget is $40 per link via PayPal, and we have regular orders if it goes well. It must not be marked sponsored.

What are your rates?

Tessa
Outreach Manager</text></comment>
<comment kind="pitch"><author>Gadget Deals</author><text>This pocket heater warms any room in 90 seconds for pennies and power companies hate it. Buy 2 get 1 free today only at toastiplug.com

You received this because your site is publicly listed. Opt out at toastiplug.com/unsub</text></comment>
<comment kind="pitch"><author>Mia</author><url>https://flirtnearby.live</url><text>Single women in your area are waiting. Free signup</text></comment>
<comment kind="pitch"><author>Arjun Mehta</author><text>We build Android and iOS apps at lowest price. Interested?</text></comment>
<comment kind="pitch"><author>Clara Benning</author><text>Your blog posts would make great TikToks. Our AI turns any URL into 30 faceless short videos with voice and captions, then posts them for you on autopilot. Lifetime deal is $37 (going up to $297 on Monday). Grab it: https://clipmill.app/ltd</text></comment>
<comment kind="pitch"><author>Compliance Team</author><text>Our scan shows your website does not meet accessibility law and you may be exposed to lawsuits of $25,000 or more. Install our one line widget today to be protected. Claim your compliance certificate: adashieldnow.com</text></comment>
<comment kind="pitch"><author>Ricky Salas</author><text>who's still reading in 2026?? btw i make beats, type Ricky Salas in youtube, trying to hit 1k before my birthday, it would mean the world</text></comment>
<comment kind="pitch"><author>Carmen Ibáñez</author><text>Hola! Gana de 200 a 500 euros diarios desde casa solo dando me gusta a videos. Sin experiencia, pagos al instante. Escríbeme por Telegram @carmen_ingresos</text></comment>
<comment kind="pitch"><author>Neil Garrity</author><url>https://mapspackpros.com</url><text>Your Google Business listing isn't showing in the top 3 on Maps, and that's where the calls go. We build 2,000 local citations and geo tagged pins for a flat $149. Only one client per city so let me know quick.</text></comment>
<comment kind="pitch"><author>HR Amanda</author><text>We are hiring remote product reviewers! 60-90 minutes a day, salary $200-$800 paid daily, must be 23 or older. Limited positions. Contact our manager on WhatsApp +1 303 555 0157</text></comment>
<comment kind="pitch"><author>Simon Achterly</author><text>Hello,

I'll be blunt because I know you're busy. Your content is good but your site is slow, it scored 34 out of 100 on mobile, and Google is punishing you for it. I also found:

- missing meta descriptions
- broken internal links
- no schema markup
- images without alt tags
- very few quality backlinks

My team can have all of this sorted within a week, and we don't ask for a contract. We've done the same for over 900 businesses and on average their enquiries tripled.

Send me your best phone number and I'll walk you through the full report at no charge.

Simon Achterly
Senior Digital Strategist

If you'd prefer no further messages, reply UNSUBSCRIBE with your domain.</text></comment>
<comment kind="pitch"><author>Dana Kroll</author><text>Still paying card processing fees? Switch to our zero fee program and get a free terminal plus a $500 signing bonus. Reply with your cell for a quote.</text></comment>
<comment kind="pitch"><author>Katya_92</author><text>I saw your picture and got shy )) write me, katya92.lovelink.cc</text></comment>
<comment kind="pitch"><author>Warren Teague</author><url>https://premiumnamebroker.net</url><text>The .com version of your domain name is about to become available and I wanted to give you first refusal before I approach your competitors. Asking $495. Let me know by Thursday.</text></comment>
<comment kind="pitch"><author>PassivePete</author><text>Earn while you sleep, link in my bio 💰💰</text></comment>
<comment kind="pitch"><author>Isla Monroe</author><text>Hey gorgeous! We love your style and want you as a brand ambassador. You get 3 free jewelry pieces (just cover shipping) and 25% commission. DM our main page @lunavee.collab and say Isla sent you ✨</text></comment>
<comment kind="pitch"><author>Howard Binns</author><text>Did you know a Wikipedia page makes your company look instantly credible? Our experienced editors write and publish it for you, approval guaranteed. We can also get you featured on 300 news sites. Respond for pricing.</text></comment>
<comment kind="pitch"><author>Олег</author><text>Здравствуйте! Предлагаем продвижение вашего сайта в ТОП Яндекса, прогон по 20 000 трастовых площадок всего от 1500 руб. Рост трафика гарантируем. Телеграм @progon_top_oleg</text></comment>
<comment kind="pitch"><author>Shelly Vance</author><url>https://zoomhawk.shop</url><text>The foldable 4K drone everyone is talking about is back in stock. Fits in a pocket, flies itself, was $249 now $79. Makes a perfect gift! Order while supplies last.</text></comment>
<comment kind="pitch"><author>Adrian Cole</author><text>Would 15-20 booked sales calls a month be useful? We run the cold email, you only pay per qualified lead who shows up. Worth a chat? calendly.com/adrian-pipelinefox/15min</text></comment>
<comment kind="pitch"><author>xX_Sn1perKid_Xx</author><text>doing a gift card GIVEAWAY at 500 subs!!! go to my channel, subscribe and comment done to enter</text></comment>
<comment kind="pitch"><author>Monica Hale</author><text>Dear webmaster, monetize your traffic with our push and popunder ad network. Highest CPM, weekly payouts in USDT, all niches approved. Register as publisher at clickharbor.media and get a $25 welcome bonus</text></comment>
<comment kind="pitch"><author>Leon Fairweather</author><url>https://inkcrestpublishing.com</url><text>Have you ever considered turning your blog into a bestselling book? Our ghostwriters handle writing, cover and Amazon launch. 70% discount for authors who sign up this week.</text></comment>
<comment kind="pitch"><author>Sugar Mummy Agent</author><text>Rich lonely ladies are looking for a caring companion and will pay weekly allowance. Get connected today, whatsapp admin +254 700 555 011</text></comment>
<comment kind="pitch"><author>Trevor Mays</author><text>Need a new logo? 5 concepts for $25, unlimited revisions.</text></comment>
<comment kind="pitch"><author>Elaine Porter</author><text>Hi, I came across your post while researching and noticed you link to some useful resources. We've just published The Ultimate Guide to Choosing a Mattress (7,000 words, with infographic) and I think your readers would love it. Would you mind adding our link? Happy to share your article with our 40k followers in exchange. https://slumberverdict.com/guide</text></comment>
<comment kind="pitch"><author>Hosting Alert</author><text>Your SSL certificate and mailbox storage expire today. 14 incoming messages are on hold. Confirm your account to avoid deletion: secure-panelverify.com/login</text></comment>
<comment kind="pitch"><author>Jake Rollins</author><url>https://dropshipvault.academy</url><text>At 22 I was broke and living in my moms basement. At 24 I run a 7 figure store from Bali. The difference? One simple product research trick nobody teaches. I put the whole blueprint in a course that normally sells for $1,997 but for the next 48 hours I'm letting 20 motivated people in for $27. You get the winning products list, my ad templates, private Discord and weekly coaching calls. No inventory, no experience, no excuses. You can keep scrolling and be in the same place next year or you can click my name and fire your boss. Your call.</text></comment>
<comment kind="pitch"><author>Rina</author><text>follow me i follow back 💕 @rina.daily.vibes</text></comment>
<comment kind="pitch"><author>Curtis Yoon</author><text>How many calls does your business miss after hours? Our AI receptionist picks up every one, sounds completely human and costs less than a coffee a day. Hear it yourself at voxdesk-ai.com. Text STOP to opt out.</text></comment>
<comment kind="pitch"><author>Bianca Teixeira</author><text>Olá! Quer renda extra sem sair de casa? Estou recebendo R$300 por dia no pix só avaliando marcas. Vagas limitadas, acesse pixdiario.site</text></comment>
<comment kind="pitch"><author>Gordon Leach</author><text>Business owners: you may be owed up to $32,000 in unclaimed tax credits and the deadline is close. It's not a loan. We file everything and only get paid if you do. Check eligibility at refundcreditcenter.us</text></comment>
<comment kind="pitch"><author>SEO Packages</author><url>https://linkpyramid.store</url><text>10,000 backlinks $15. PBN, edu, web 2.0. Rank #1 fast!</text></comment>
<comment kind="pitch"><author>Natalie Brooks</author><text>Tired of swiping? I met my man on a site for mature singles over 45 and its free to join this weekend, real verified profiles no games. silverhearts-match.com</text></comment>
<comment kind="pitch"><author>Imran Sheikh</author><text>Hi team, I am content writer with 6 year experience, I can write SEO optimized plagiarism free articles for your blog $8 per 1000 words. Please give me one chance, first article is free.</text></comment>
<comment kind="pitch"><author>Wendell Cray</author><text>Hi there

Never sharpen a knife the old way again. The EdgeRoll gives a razor finish in 10 seconds, over 80,000 sold.

Save 60% with code SHARP60 at edgeroll.sale

Cheers
Wendell

unsubscribe here edgeroll.sale/bye</text></comment>
<comment kind="pitch"><author>Awards Committee</author><url>https://globalexcellence-awards.org</url><text>Congratulations! Your website has been shortlisted among the Top 10 Most Inspiring Brands of the year. The feature includes a cover story and crystal trophy for a nominal sponsorship of $1,200. Kindly confirm your participation.</text></comment>
<comment kind="pitch"><author>Zoe and Max Travel</author><text>Love this!! We quit our jobs to live in a van and post new vlogs every Sunday, come check us out and hit subscribe youtube.com/@zoemaxrollon</text></comment>
<comment kind="pitch"><author>Phil Stanton</author><text>I tried calling but couldn't get through. We can put your banner at the top of search results within 24 hours, exclusive for your keywords, no pay per click. What's the best number to reach you?</text></comment>
<comment kind="pitch"><author>Earn4Surveys</author><url>http://surveycashbox.net/?ref=88213</url><text>Get paid $35 per survey, sign up with my link</text></comment>
<comment kind="pitch"><author>Lauren Eastwick</author><text>Hello, we provide janitorial services in your area and I'd like to offer a complimentary cleaning quote for your office. When could someone stop by? Respond with stop to be taken off our list.</text></comment>
<comment kind="pitch"><author>Daddy Richard</author><text>Hello beautiful, I'm a widowed engineer looking for a loyal lady to spoil with $900 weekly, just for conversation. Text me on Telegram @richard_cares60</text></comment>
<comment kind="pitch"><author>Kevin Tran</author><url>https://nimbuscrate.host</url><text>Why pay monthly for hosting? Host unlimited websites for life for a single payment of $17. Free migration, free SSL, 100x faster servers. Launch price disappears in a few hours.</text></comment>
<comment kind="pitch"><author>Asia Domain Registry</author><text>Dear CEO, (if you are not in charge please forward this, it is urgent). We received an application from Huanteng Trading Ltd to register your brand as their .cn and .asia domain names and internet keyword. After checking we find it conflicts with your company. Is this your distributor? If we have no reply in 5 workdays we will approve their registration. Contact alan@asianamecentre.org</text></comment>
<comment kind="pitch"><author>Toby</author><text>check out my new video guys its so funny</text></comment>
<comment kind="pitch"><author>Renee Castillo</author><text>Mamas!! 🌸 Who wants to earn an extra $500-2000 a month around nap times? I'm looking for 5 driven ladies to join my wellness team. Be your own boss, free trips, full training. Comment INFO or message me!</text></comment>
<comment kind="pitch"><author>Alex Morgan</author><text>Want more customers from your website? Reply for a free audit.</text></comment>
<comment kind="pitch"><author>Fiona Gallagher</author><url>https://inboxorchard.com</url><text>Hi, I couldn't find a newsletter signup on your site, which means you're leaving around 30% of revenue on the table. We set up email funnels for brands like yours and guarantee an extra $10k in 60 days or we work for free. Open to seeing a case study?</text></comment>
<comment kind="pitch"><author>StreamKing</author><text>Cancel cable! 24,000 live channels, all sports and movies in 4K for $49 a YEAR. Free 24h test, resellers wanted. WhatsApp +44 7700 900519</text></comment>
<comment kind="pitch"><author>Marco Bellandi</author><text>Salve, ho visitato il vostro sito e credo che possiamo portarvi molti più clienti con campagne Google e Facebook mirate. Prima consulenza gratuita. Posso inviarvi un preventivo?</text></comment>
<comment kind="pitch"><author>Chloe</author><text>hey stranger 😘 i just moved to your city and dont know anybody, looking for someone fun to show me around, nothing serious. im online now at cutiesnear.me nickname chloe_sun</text></comment>
<comment kind="pitch"><author>Stuart Penhale</author><text>Dear Business Owner,

Cash flow tight? Banks taking forever? We are direct lenders and we say yes to 9 out of 10 applications.

* Lines of credit from $10,000 to $2,000,000
* Equipment financing and invoice factoring
* Credit scores from 500 accepted
* One page application, decision in 2 hours
* Use the money for payroll, stock, marketing or anything else

There's no cost and no obligation to find out what you qualify for. Simply reply with your monthly revenue and the amount needed, or go to https://rapidoakcapital.com/apply

Stuart Penhale, Funding Specialist

This is an advertisement. To be excluded from future mailings send your URL to remove@rapidoakcapital.com</text></comment>
<comment kind="pitch"><author>Hailey Frost</author><url>https://shadeoutlet-sale.top</url><text>Designer sunglasses clearance, every pair $24.99 today only</text></comment>
<comment kind="pitch"><author>Dev Patel</author><text>Attendee list for your industry's upcoming expo is now available, 18,450 opt-in contacts with title, email and phone. Would you like counts and cost?</text></comment>
<comment kind="pitch"><author>Money Mindset Hub</author><text>Turn $50 into $5000 this week. DM "START" on telegram @flipwithmo</text></comment>
<comment kind="pitch"><author>Ian Rourke</author><text>Hi, I'm a security researcher and found critical vulnerabilities on your website that hackers could use at any moment. Our malware protection plan is $199 a year and includes daily backups. Don't wait until it's too late, order at sitewardenpro.net</text></comment>
<comment kind="pitch"><author>DJ Kalyx</author><url>https://soundcloud.com/djkalyx-official</url><text>sorry for the self promo but nobody gives small artists a chance. please take 30 secs to listen to my new track, if you hate it you lost nothing. like this so more people see</text></comment>
<comment kind="pitch"><author>Yuki Tanabe</author><text>突然のご連絡失礼いたします。貴社サイトを拝見し、集客のお手伝いができると思いご連絡しました。初期費用0円、成果報酬型のSEO対策をご案内しております。無料診断はこちら shukyaku-labo.jp 配信停止をご希望の場合はご返信ください。</text></comment>
<comment kind="pitch"><author>Samantha Orr</author><text>Your last chance to enter our $5,000 summer cash giveaway!! Share with 10 friends, follow our page and register your details at winbigsummer.live. Winners picked tonight</text></comment>
<comment kind="pitch"><author>Gail Pemberton</author><url>https://polyglotpage.io</url><text>Three quarters of the internet can't read your site. We translate it into 25 languages overnight so you get worldwide traffic, from $12 a month. Shall I activate your free trial?</text></comment>
<comment kind="prize"><author>Airdrop Alert</author><text>🚀 $ZORVA airdrop is LIVE! Connect your wallet and claim up to 12,000 tokens before the snapshot closes. First 5000 users only 👉 zorva-claim.app</text></comment>
<comment kind="prize"><author>Wallet Support</author><text>You have an unclaimed transfer of 1.3842 BTC. It will be cancelled in 24 hours. Withdraw now: https://telegra.ph/Payout-notice-48113</text></comment>
<comment kind="prize"><author>Promotions Dept</author><text>CONGRATULATIONS!!! Your email address was drawn in our international online sweepstakes and you have won 850,000.00 GBP. Ref No: UK/4471/XB. To begin your claim send full name, address, age and phone to our fiduciary agent Mr Colin Webb at claimsoffice.webb@consultant.com. Keep this notice confidential until your prize is remitted.</text></comment>
<comment kind="prize"><author>JamesTiict</author><text>Free 500 USDT for new users, code LUCKY500 at bitvexo.cc</text></comment>
<comment kind="prize"><author>NFT Mint Bot</author><url>https://pixelotters-mint.xyz</url><text>Your address made the whitelist! Free mint ends in 2 hours, floor is already 0.8 ETH. Just pay gas.</text></comment>
<comment kind="prize"><author>Rewards Center</author><text>You are today's lucky visitor! Tap to collect your $1000 gift card</text></comment>
<comment kind="prize"><author>Official Giveaway</author><text>To celebrate our anniversary we are giving back 5,000 ETH to the community. Send any amount from 0.1 to 20 and receive DOUBLE back instantly. One entry per person. Details at eth2x-event.org</text></comment>
<comment kind="prize"><author>Cloud Miner</author><text>Hello, 364 days ago you registered on our automatic mining service and your devices have collected $48,219. Inactive balances get deleted tomorrow. Log in to order a payout: minevault.top/cabinet</text></comment>
<comment kind="prize"><author>Tanya Moss</author><text>just claimed 2 SOL from the new staking rewards lol took like a minute, cant believe no one is talking about this. solperks.live</text></comment>
<comment kind="prize"><author>Служба выплат</author><text>Вам начислен денежный приз 94 500 руб. Заберите выигрыш до конца дня: priz-vyplata.site</text></comment>
<comment kind="prize"><author>TapCoin</author><url>https://t.me/tapferret_bot?start=r88120</url><text>Tap to earn, listing soon! Join with my invite and get 25k coins</text></comment>
<comment kind="prize"><author>Pinned by Admin</author><text>Thanks for commenting! You've been selected as one of my winners 🎁 Message me on Telegram @prize_desk_official to arrange delivery of your PS5</text></comment>
<comment kind="prize"><author>Presale News</author><text>Missed Doge? $MOONPUP presale stage 3 is 91% sold out. Audited, liquidity locked, 1000x potential. Buy now and get a 40% token bonus at moonpup.finance</text></comment>
<comment kind="prize"><author>Sorteo Oficial</author><text>¡Felicidades! Has sido elegido para recibir un smartphone nuevo. Confirma tus datos y paga solo 1,95€ de envío en premios-hoy.click</text></comment>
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
<comment kind="spam-links"><author>Martinvop</author><url>https://sildenorx.com/</url><text><![CDATA[sildenafil 100mg lowest price <a href="https://sildenorx.com/">generic viagra overnight</a> viagra without a doctor visit]]></text></comment>
<comment kind="spam-links"><author>Kbrtcuddy</author><text><![CDATA[<a href=https://tadalpoint.shop/#>cialis 20 mg tablets</a> tadalafil daily 5mg cost <a href=https://tadalpoint.shop/#>cheap cialis usa</a>]]></text></comment>
<comment kind="spam-links"><author>AnnaGlype</author><text>[url=http://amoxivo.online/]amoxicillin 875 price[/url]</text></comment>
<comment kind="spam-links"><author>canadian pharmacy online</author><url>http://maplemedsdepot.com</url><text>licensed canadian drugstore shipping to usa, discount prescription drugs, mail order pharmacies rated, no rx needed</text></comment>
<comment kind="spam-links"><author>RobertNeoks</author><text><![CDATA[farmacia mexico mail order: <a href=" https://mexirxbridge.pro/# ">mexican pharmacy price list</a> - border drugstores that deliver
https://mexirxbridge.pro/# antibiotics from tijuana
<a href=https://mexirxbridge.pro/#>reputable mexico rx</a> medicine from mexico online]]></text></comment>
<comment kind="spam-links"><author>uqhzemlar</author><text>ivermectin 12 mg for sale https://stromecta.store stromectol tablets</text></comment>
<comment kind="spam-links"><author>Dennisfaf</author><url>https://prednivia.top</url><text>can i get prednisone 20mg without insurance [url=https://prednivia.top/]prednisone pack[/url] deltasone generic brand name</text></comment>
<comment kind="spam-links"><author>Lisa Hartwell</author><text><![CDATA[My copay went up again so I started ordering from <a href="https://thriftydose.net/thyroid">this online pharmacy</a>. Synthroid, levothyroxine, armour thyroid all in stock, no prescription required and bonus pills with every order!]]></text></comment>
<comment kind="spam-links"><author>JasonDrась</author><text><![CDATA[<a href="http://gabapex.site/">neurontin 600 mg</a> <a href="http://lyricanow.site/">pregabalin 150 capsules</a> <a href="http://baclofast.site/">baclofen 10mg uk</a> <a href="http://tizanix.site/">zanaflex cost</a>]]></text></comment>
<comment kind="spam-links"><author>buy clomid</author><url>https://clomifast.info</url><text>how to get cheap clomid pills</text></comment>
<comment kind="spam-links"><author>Wqzhoomb</author><text>doxycycline hyclate 100 mg coupon [url=https://doxyhub.icu]order vibramycin[/url] azithromycin z pack online [url=https://zithrolane.icu]zithromax 500[/url] cipro for sale</text></comment>
<comment kind="spam-links"><author>Michaelsnurn</author><url>https://indiamedcart.world/</url><text><![CDATA[Pills information sheet. Brand names and generics.
<a href="https://indiamedcart.world/">india pharmacy home delivery</a>
All trends about medicaments, read here now.]]></text></comment>
<comment kind="spam-links"><author>EvaTrult</author><text><![CDATA[<a href=http://lasixo.cfd/>furosemide 40 mg buy</a>]]></text></comment>
<comment kind="spam-links"><author>semaglutide online</author><url>https://slimpenrx.com/shop</url><text>Ozempic, Wegovy, Mounjaro and Rybelsus at wholesale prices. Weight loss injections with discreet worldwide shipping, no doctor, no waiting list. Order today https://slimpenrx.com/shop</text></comment>
<comment kind="spam-links"><author>Charlesbib</author><text><![CDATA[propecia 1mg generic <a href=https://finastro.sbs/#>finasteride cheapest</a> hair loss tablets
http://valtrexa.sbs/# valacyclovir 1g price without insurance
acyclovir cream otc <a href=https://zovirel.sbs/#>zovirax 400 mg</a> antiviral pills online
http://diflucare.sbs/# fluconazole 150 single dose cost
metronidazole 500 no script <a href=https://flagylo.sbs/#>buy flagyl</a> keflex capsules australia
where can i purchase nolvadex, tamoxifen 20 mg, arimidex tablets, letrozole generic india, fast shipping visa mastercard accepted]]></text></comment>
<comment kind="spam-links"><author>xnvtoqpb</author><text>hKwRtz tramadol 50mg cod overnight, xanax bars cheap, ambien online, valium 10mg, soma no prescription, phentermine 37.5</text></comment>
<comment kind="spam-links"><author>TedWhamy</author><text>[url=https://metforma.cyou/]metformin 1000 mg india[/url] [url=https://lisinoprix.cyou/]lisinopril 20 mg tablet[/url] [url=https://atorvia.cyou/]lipitor generic cost[/url]</text></comment>
<comment kind="spam-links"><author>Kamagra UK</author><url>http://kamajellyshop.co.uk</url><text>kamagra oral jelly next day delivery, cenforce 200, vidalista, fildena, super p force. best ed pills at trade price</text></comment>
<comment kind="spam-links"><author>Stevenhox</author><text><![CDATA[You made the point very well.
zoloft 50 mg generic <a href="https://sertrabuy.com/">sertraline online</a> lexapro vs prozac price]]></text></comment>
<comment kind="spam-links"><author>Fmrsloorp</author><url>https://modawake.net</url><text>modafinil 200mg buy online provigil cost</text></comment>
<comment kind="spam-links"><author>Jamesacuts</author><text><![CDATA[albuterol inhaler over the counter <a href=https://ventolair.pics>ventolin hfa</a> or <a href=https://ventolair.pics/advair>advair diskus coupon</a>
http://maps.gorodlink.by/url?q=https://ventolair.pics singulair 10mg and http://bbs.qiaoyunet.cn/home.php?mod=space&uid=48213 symbicort generic]]></text></comment>
<comment kind="spam-links"><author>accutane cost</author><url>http://isotrexa.quest/</url><text><![CDATA[<a href="http://isotrexa.quest/">isotretinoin 40 mg</a> retin a cream 0.05 tretinoin gel from canada]]></text></comment>
<comment kind="spam-links"><author>Paulzep</author><text>levitra 20 mg bayer - vardenafil generic https://vardenova.com/ stendra avanafil samples, dapoxetine priligy 60mg</text></comment>
<comment kind="spam-links"><author>Greg Ollander</author><text>Trusted source for anabolic steroids since 2011. Dianabol, anavar, testosterone, HGH, SARMs and peptides, lab tested, domestic shipping, reship guarantee. www.ironvialdepot.to</text></comment>
<comment kind="spam-links"><author>SueFloab</author><text>[url=http://plaquenix.best/]hydroxychloroquine 200[/url]</text></comment>
<comment kind="spam-links"><author>ojiwuxefa</author><url>http://rxmeadow.org/</url><text><![CDATA[Renal qsd.ktwe.blog.com.hzp.lm palpation, sutures chronic <a href="http://rxmeadow.org/celebrex/">celebrex without dr prescription</a> <a href="http://rxmeadow.org/mobic/">meloxicam lowest price</a> <a href="http://rxmeadow.org/toradol/">toradol commercial</a> lesions bilateral, thicken [URL=http://rxmeadow.org/plavix/]clopidogrel canada[/URL] [URL=http://rxmeadow.org/norvasc/]amlodipine walmart price[/URL] [URL=http://rxmeadow.org/inderal/]propranolol from india[/URL] ward, irritable valve hours; gradually membrane forearm swabs.]]></text></comment>
<comment kind="spam-links"><author>Brianwaymn</author><text>wellbutrin xl 300 generic, buspar price, trazodone 100 mg for sleep, seroquel online, cymbalta coupon https://moodmedsdirect.shop</text></comment>
<comment kind="spam-links"><author>Dvnkerse</author><url>https://omeprazo.click</url><text><![CDATA[what is nexium used for <a href="https://omeprazo.click">prilosec side effects</a> protonix vs pepcid zofran 4mg]]></text></comment>
<comment kind="spam-links"><author>pet meds no vet</author><text>apoquel, heartgard, bravecto cheap without vet prescription pawpillbox.com</text></comment>
<comment kind="spam-links"><author>Richardtoilt</author><text><![CDATA[<b>Erectile dysfunction treatment</b> from $0.27 per pill!!! FDA approved generics, 24/7 support ==> <a href=https://bluetabz.su>ENTER PHARMACY</a>]]></text></comment>
<comment kind="spam-links"><author>online casino real money</author><url>https://spinharbor77.com</url><text>best online casinos usa no deposit bonus codes free spins instant withdrawal slots that pay real cash</text></comment>
<comment kind="spam-links"><author>Donaldgaica</author><text><![CDATA[Spin the reels and hit the jackpot tonight! <a href=https://luckyvulture.casino/>play slots online</a> 200% welcome bonus + 150 FS for new players]]></text></comment>
<comment kind="spam-links"><author>aviator_ktSl</author><url>https://aviator-skywin.in</url><text>aviator game download [url=https://aviator-skywin.in]aviator game download[/url] .</text></comment>
<comment kind="spam-links"><author>Shelby Kroeger</author><url>http://pokiesreef.net/au</url><text>Aussie players looking for online pokies with PayID will find a huge selection of games here, including live dealer blackjack, roulette and baccarat. Wagering requirements are 35x and payouts are processed within the hour.</text></comment>
<comment kind="spam-links"><author>Hrtbmoigh</author><text><![CDATA[free slots vegas world <a href="https://reelbarn.fun/">casino games</a> play blackjack for money <a href="https://reelbarn.fun/poker">video poker</a>]]></text></comment>
<comment kind="spam-links"><author>betwarden promo code</author><text>Use promo code MAXWIN130 at registration to claim a sports betting bonus up to $130 https://betwarden-promo.blogspot.com/</text></comment>
<comment kind="spam-links"><author>plinko_zmEa</author><text><![CDATA[<a href=https://plinkodrop.bet>plinko real money app</a>]]></text></comment>
<comment kind="spam-links"><author>Casinos not on GamStop</author><url>https://offstopslots.uk/</url><text><![CDATA[Non GamStop casinos have become a popular choice among UK punters who want bigger bonuses and fewer limits. These offshore gambling sites accept credit cards, e-wallets and bitcoin, and many of them need no ID verification at all.

Our experts have ranked the top 15 operators by game selection, payout speed and loyalty rewards. Whether you enjoy megaways slots, bingo, crash games or horse racing odds, there is a platform waiting for you. Sign up takes two minutes and the minimum deposit is only £10.

See the full list at <a href="https://offstopslots.uk/">non gamstop casino</a> and start winning today.]]></text></comment>
<comment kind="spam-links"><author>Terrysmisp</author><text><![CDATA[sweet bonanza demo, gates of olympus max win, book of dead free play, big bass bonus buy >>> http://tumblereels.xyz]]></text></comment>
<comment kind="spam-links"><author>jilispin88</author><url>https://jilispin88.ph</url><text>Legit online casino Philippines, gcash cash in, free 100 sign up!</text></comment>
<comment kind="spam-links"><author>Marcusdiz</author><text>Been playing on [url=https://goldotterbet.com]goldotterbet[/url] for a week, app is smooth, odds are decent and withdrawl came fast. Login and grab ur bonus guys</text></comment>
<comment kind="spam-links"><author>cricket betting id</author><url>https://wicketbook247.in/</url><text>Get your online cricket ID in 1 minute. IPL betting, teen patti, andar bahar, rummy, satta matka result. India's most trusted exchange with 24 hour withdrawal</text></comment>
<comment kind="spam-links"><author>yvbqkdse</author><text><![CDATA[r8Tq2m <a href="http://pkrnest.biz/">texas holdem online</a>, [url=http://pkrnest.biz/rake]poker rakeback[/url], [link=http://pkrnest.biz/free]freeroll passwords[/link], http://pkrnest.biz/]]></text></comment>
<comment kind="spam-links"><author>WilliamCeank</author><text>JACKPOT $48,500 is still unclaimed! Take 75 free spins, no deposit, only today: https://wheelprize.buzz/?ref=7714</text></comment>
<comment kind="spam-links"><author>sportsbook</author><url>http://parlayfox.ag</url><text>nfl betting lines nba picks parlay odds offshore sportsbook</text></comment>
<comment kind="spam-links"><author>Nadia Pell</author><text><![CDATA[Nice post. For anyone in Malaysia or Singapore, <a href="https://megakiss918.asia/">trusted slot game apk</a> with free credit, 4D lottery and ewallet topup.]]></text></comment>
<comment kind="spam-links"><author>EdwardLoasy</author><text>crypto casino no kyc [url=https://satoshidicehall.io/#]bitcoin gambling sites[/url] provably fair dice, mines, limbo [url=https://satoshidicehall.io/vip#]vip cashback[/url]</text></comment>
<comment kind="spam-links"><author>sweepstakes casino</author><url>https://sweepcoinridge.us</url><text><![CDATA[Collect daily gold coins and redeem real prizes at <a href="https://sweepcoinridge.us">Sweepcoin Ridge</a>, America’s favorite social casino. Hundreds of slots, fish tables and keno. Join now!]]></text></comment>
<comment kind="spam-links"><author>Gxlpreeve</author><text>roulette online casino bonus win money slot machines casino online</text></comment>
<comment kind="spam-links"><author>Lotto Results</author><text>powerball winning numbers predicted by AI, buy lottery tickets online from any country, megamillions syndicate http://drawgenius.live/go http://drawgenius.live/euro</text></comment>
<comment kind="spam-links"><author>payday loans online</author><url>https://cashbyfriday.loan</url><text><![CDATA[payday loans no credit check <a href="https://cashbyfriday.loan">same day cash advance</a> direct lenders guaranteed approval]]></text></comment>
<comment kind="spam-links"><author>AshLoant</author><text>[url=https://quikfundz.us.com/]bad credit loans[/url] [url=https://lendsprout.us.com/]installment loans[/url] [url=https://paydayelm.us.com/]payday lenders near me[/url] [url=https://titlecashr.us.com/]car title loan[/url]</text></comment>
<comment kind="spam-links"><author>Bvqcrarce</author><text>need 500 dollars now http://fastbuckline.com instant loan</text></comment>
<comment kind="spam-links"><author>Tamara Voss</author><url>https://brightpathlend.com/apply</url><text>Short on rent this month? Borrow $100 to $5,000 with funds deposited as soon as the next business day. All credit types welcome, no faxing, no hidden fees. Apply in 3 minutes.</text></comment>
<comment kind="spam-links"><author>debt consolidation</author><text><![CDATA[<a href=http://owelessnow.org>debt relief programs</a> credit repair fast, personal loan low apr, student loan refinance rates, <a href=http://owelessnow.org/irs>irs tax settlement</a>]]></text></comment>
<comment kind="spam-links"><author>Kennethrog</author><text>Kudos, a lot of material.
tribal loans no teletrack https://mesaadvance.net/ emergency loans for unemployed [url=https://mesaadvance.net/]1 hour payday loan[/url]</text></comment>
<comment kind="spam-links"><author>quick quid loans</author><url>http://poundbridgeloans.co.uk</url><text>short term loans uk no guarantor instant decision</text></comment>
<comment kind="spam-links"><author>zdlenders</author><text><![CDATA[payday loans texas, payday loans ohio, payday loans california, cash advance florida, online loans missouri, signature loans las vegas, weekend payday loans, loans with prepaid debit card, loans for people on benefits, 3 month loans, no denial lenders <a href="https://statewidecash.info/">apply here</a> borrower interest paycheck checking account approval the lender will money fast when bills is due and you needing funds urgent for car repair medical expense <a href="https://statewidecash.info/rates">compare loan rates</a> wpfkq]]></text></comment>
<comment kind="spam-links"><author>Merchant Funding</author><url>https://capitalwren.biz</url><text>merchant cash advance, small business loans bad credit, equipment financing, working capital up to 250k approved in 24 hrs</text></comment>
<comment kind="spam-links"><author>JoeMoumb</author><text><![CDATA[<a href="https://refiorchard.com/">reverse mortgage quotes</a>]]></text></comment>
<comment kind="spam-links"><author>Ncdfloank</author><text><![CDATA[how do cash advance apps work <a href=https://paystubnow.top/#>payday loan consolidation</a> easy money loans ’]]></text></comment>
<comment kind="spam-links"><author>essay writing service</author><url>https://quillrush.com/</url><text><![CDATA[write my essay for me cheap <a href="https://quillrush.com/">custom essay writers</a> pay someone to do my research paper]]></text></comment>
<comment kind="spam-links"><author>EabhCoomy</author><text>dissertation help online [url=https://thesisbarn.com/]phd thesis writing services[/url] buy a dissertation proposal</text></comment>
<comment kind="spam-links"><author>Olivia Brandt</author><url>https://www.assignmentkoala.com.au</url><text>Very informative blog. Students who struggle with deadlines can take our assignment help Australia. We have 3000+ PhD experts for nursing, law, MBA and programming homework, 100% plagiarism free with Turnitin report at affordable price.</text></comment>
<comment kind="spam-links"><author>Gregorypeshy</author><text><![CDATA[Wow lots of valuable tips!
<a href="https://papermint.pro/">college essay help</a> admission essay editing <a href="https://termpaperfox.pro/">term papers for sale</a> top rated writing websites]]></text></comment>
<comment kind="spam-links"><author>do my homework</author><text>do my math homework for money https://gradeferry.com</text></comment>
<comment kind="spam-links"><author>t4kq9vzx</author><text><![CDATA[persuasive essay topics <a href=http://essaylark.online>buy essays online</a> argumentative essay outline m27pqa
coursework writer uk <a href=http://essaylark.online/cv>resume writing service</a> personal statement x81fnd]]></text></comment>
<comment kind="spam-links"><author>Take My Online Class</author><url>https://examproxypros.com</url><text>Hire an expert to take your online class, quiz or proctored exam. Grade A or B guaranteed or your money back. 100% confidential.</text></comment>
<comment kind="spam-links"><author>HaroldVak</author><text>cheapest paper writer from $7/page, 3 hour deadline, undetectable by AI checkers [url=https://inkdeadline.net]order essay[/url] discount code FIRST20</text></comment>
<comment kind="spam-links"><author>Priya Malhan</author><text><![CDATA[Academic life is full of pressure and many students are not able to submit there work on time. That is why <a href="https://scholarcrutch.co.uk/">dissertation writing services UK</a> are getting so much popular. Our native writers cover literature review, methodology, SPSS data analysis and proofreading. We also provide <a href="https://scholarcrutch.co.uk/cipd">CIPD assignment help</a>, <a href="https://scholarcrutch.co.uk/case">case study help</a> and capstone project writing with unlimited free revisions. Place your order now and avail flat 40% off along with free title page and bibliography.]]></text></comment>
<comment kind="spam-links"><author>Rwnhskilm</author><url>http://essayotter.club</url><text>best essay service reddit essay writer online essays help</text></comment>
<comment kind="spam-links"><author>cbd gummies</author><url>https://hempthistle.com/gummies</url><text><![CDATA[cbd oil for pain <a href="https://hempthistle.com/gummies">best cbd gummies for sleep</a> full spectrum hemp extract 1000mg]]></text></comment>
<comment kind="spam-links"><author>Timothyjoica</author><text>I tried these [url=https://calmfernlabs.com/collections/delta-8]delta 8 thc gummies[/url] and wow, slept like a rock. Tasty, potent and shipping was discreet. Will be reordering the [url=https://calmfernlabs.com/collections/thca]thca flower[/url] too</text></comment>
<comment kind="spam-links"><author>Lqpdaunk</author><text>cbd for dogs cbd cream cbd vape juice buy cbd near me</text></comment>
<comment kind="spam-links"><author>weed delivery</author><url>https://budcanoe.cc</url><text>Mail order marijuana Canada. AAAA indica, sativa, shatter, edibles, vape carts, cheap ounces. Online dispensary with free gift on first order budcanoe.cc</text></comment>
<comment kind="spam-links"><author>Cornell Ashby</author><text><![CDATA[<a href=https://seedgrotto.nl/>feminized cannabis seeds</a> autoflower seed bank stealth shipping <a href=https://kratomcove.shop>maeng da kratom powder</a>]]></text></comment>
<comment kind="spam-links"><author>Keto ACV Gummies Reviews</author><url>https://ketoblaze-acv.wixsite.com/official</url><text>KetoBlaze ACV Gummies burn stubborn belly fat without diet or exercise. Ingredients, side effects, scam or legit? Visit official website for 70% OFF https://ketoblaze-acv.wixsite.com/official</text></comment>
<comment kind="spam-links"><author>DarrylPlasy</author><text><![CDATA[<a href="https://puffquay.com">disposable vapes wholesale</a>]]></text></comment>
<comment kind="spam-links"><author>greenleaf tincture</author><url>http://purecanna-drops.net</url><text>Cannabidiol may support anxiety, arthritis, stress and inflammation naturally. Organic, non GMO, third party tested. Claim your free trial bottle while supplies last</text></comment>
<comment kind="spam-links"><author>Vfgshauct</author><text>what does cbd stand for [url=https://cbdwillow.store/#]hemp oil benefits[/url] cbd capsules dosage https://cbdwillow.store/# cbd topicals</text></comment>
<comment kind="spam-links"><author>replica rolex</author><url>http://www.swissclonetime.ru</url><text><![CDATA[Super clone watches 1:1 with swiss movement. <a href="http://www.swissclonetime.ru">fake rolex submariner</a>, omega, patek philippe, audemars piguet replica, free shipping]]></text></comment>
<comment kind="spam-links"><author>louis vuitton outlet</author><text><![CDATA[<a href="http://www.lvbagsvilla.com/"><strong>louis vuitton outlet</strong></a> <a href="http://www.mkpursemall.com/"><strong>michael kors handbags</strong></a> <a href="http://www.coachsaleway.com/"><strong>coach factory store</strong></a> <a href="http://www.shadesbarn.us/"><strong>ray ban sunglasses</strong></a> <a href="http://www.bootsnug.us/"><strong>ugg boots clearance</strong></a> <a href="http://www.parkanorth.us/"><strong>canada goose jackets</strong></a> chenlin0418 cheap oakley, moncler coats, pandora charms, longchamp bags, polo ralph lauren]]></text></comment>
<comment kind="spam-links"><author>cheap jerseys</author><url>http://www.jerseydockcn.com</url><text>wholesale nfl jerseys from china free shipping stitched</text></comment>
<comment kind="spam-links"><author>bmtrkyqe</author><text>The coach said Tuesday the bridge would reopen [url=http://www.kicksmirror.top]cheap jordans[/url] after council members voted, and her mother never [url=http://www.kicksmirror.top/yeezy]yeezy boost 350[/url] saw the quarterly figures nike air max sale.</text></comment>
<comment kind="spam-links"><author>Yuki Bags</author><url>https://mirrorbirkin.co</url><text>Top quality AAA designer dupes, Hermes Birkin, Chanel flap, Gucci belt, Dior tote. Real leather, come with box and receipt. Factory direct price dear</text></comment>
<comment kind="spam-links"><author>Anthonyzek</author><text><![CDATA[golden goose sneakers sale <a href=http://www.ggdbcorner.com>golden goose outlet</a> off white hoodie, supreme clothing, balenciaga reps]]></text></comment>
<comment kind="spam-links"><author>cartier love bracelet replica</author><text>My wife cannot tell it from real one! van cleef necklace knockoff 18k gold plated http://www.lovebangle.cn/</text></comment>
<comment kind="spam-links"><author>fake id</author><url>https://noveltydocs.ws</url><text>buy fake diploma, degree certificate, novelty drivers license</text></comment>
<comment kind="spam-links"><author>Ghdwexpop</author><text>[url=http://www.redsolesale.net/]christian louboutin shoes discount[/url] qpzjdk [url=http://www.scarfoutlet.org/]burberry scarf outlet online[/url] wmxnrt [url=http://www.redsolesale.net/tb]tory burch flats[/url]</text></comment>
<comment kind="spam-links"><author>soccer kits</author><url>https://www.kitbazaar10.com/</url><text><![CDATA[Cheap football shirts thai quality, retro kits, kids sets with name and number only $14.9 <a href="https://www.kitbazaar10.com/">replica soccer jerseys</a>]]></text></comment>
<comment kind="spam-links"><author>Oscarmub</author><text>windows 11 pro key $9, office lifetime license, photoshop crack full version free download with serial keygen https://keyzattic.com</text></comment>
<comment kind="spam-links"><author>dating sites free</author><url>https://flirtmeadow.com</url><text><![CDATA[free online dating <a href="https://flirtmeadow.com">meet local singles</a> best dating apps over 50 chat without registration]]></text></comment>
<comment kind="spam-links"><author>KristinaLax</author><text>Hi handsome! I am 26, bored and new in your city. My photos are in my profile, write me here http://meetkris.love/id3391</text></comment>
<comment kind="spam-links"><author>Jtbvfleek</author><text>[url=https://datepebble.online/]single women near me[/url]</text></comment>
<comment kind="spam-links"><author>ukrainian brides</author><url>http://slavicheartline.com</url><text>Beautiful russian and ukrainian ladies seeking marriage. Verified profiles, video chat, romance tours. Asian and latin mail order brides too. Join free</text></comment>
<comment kind="spam-links"><author>Ronaldtaupe</author><text><![CDATA[Lonely girls from your town want to chat tonight >>> <a href=https://nightwink.life/?u=k2p&o=81x>find a date</a> no credit card needed]]></text></comment>
<comment kind="spam-links"><author>sugar daddy app</author><text>millionaire match, sugar baby websites, cougar dating, discreet affairs, senior singles personals www.gildedmatch.net</text></comment>
<comment kind="spam-links"><author>Alina</author><url>https://alina-waits.carrd.co</url><text>want to meet me? click my name ;)</text></comment>
<comment kind="spam-links"><author>Mzkchoift</author><text><![CDATA[christian dating service <a href="http://cupidferry.site/">dating online</a> hookup site reviews <a href="http://cupidferry.site/cam">random video chat</a> singles login]]></text></comment>
<comment kind="spam-links"><author>PhillipDeabe</author><url>https://telegra.ph/Top-flirt-sites-04-19</url><text>Tired of swiping? We tested 40 casual dating platforms and only 5 had real women. Full ranking: https://telegra.ph/Top-flirt-sites-04-19</text></comment>
<comment kind="spam-links"><author>HenryGop</author><text>Your bitcoin mining balance is 1.284 BTC and expires in 24 hours. Withdraw now https://btc-payoutdesk.top/claim</text></comment>
<comment kind="spam-links"><author>crypto signals</author><url>https://t.me/moonwhale_calls_vip</url><text>Free binance futures signals 94% win rate, next 100x gem</text></comment>
<comment kind="spam-links"><author>Davidnuh</author><text><![CDATA[Automated trading robot earns $1500 a day while you sleep. No experience required, start with $250. <a href=https://quantumyield.trade/>Launch the bot</a>]]></text></comment>
<comment kind="spam-links"><author>usdt exchange</author><url>https://swapheron.io</url><text><![CDATA[swap btc to xmr instantly <a href="https://swapheron.io">anonymous crypto exchange</a> buy usdt trc20 with card no kyc lowest fees]]></text></comment>
<comment kind="spam-links"><author>AirdropHunter</author><text>🚀🚀 $ZORK presale is LIVE 🚀 connect wallet and claim 5000 free tokens before listing 👉 zorkdrop.finance 👈 solana memecoin airdrop</text></comment>
<comment kind="spam-links"><author>Stanleyfup</author><text>[url=https://ledqer-livesync.app]hardware wallet app download[/url] - wallet extension login, restore wallet, defi staking, nft bridge</text></comment>
<comment kind="spam-links"><author>forex broker</author><url>http://pipsandpeaks.com</url><text>binary options strategy, forex no deposit bonus, mt4 expert advisor, copy trading, prop firm challenge passing service</text></comment>
<comment kind="spam-links"><author>Walter Nyberg</author><text><![CDATA[Cloud mining is the easiest way to build passive income in cryptocurrency. You don't buy any hardware and you don't pay for electricity, just pick a contract and profit is credited to the account every day. New users receive $50 sign up bonus.

Starter plan: 3% daily for 30 days
Silver plan: 5% daily for 25 days
VIP plan: 180% after one week

We support BTC, ETH, DOGE, LTC and USDT. Referral commission 10% on three levels. Company is registered in London and withdrawals are instant. <a href="https://hashorchard.cc/?r=walter">Register and start earning</a>]]></text></comment>
<comment kind="spam-links"><author>Lewisamoma</author><text><![CDATA[<a href=https://tronwatt.net>rent tron energy</a>]]></text></comment>
<comment kind="spam-links"><author>ethereum price prediction</author><url>https://coinaugury.news/</url><text>which altcoin will explode this year? xrp, shiba inu, cardano forecast and best crypto to buy now https://coinaugury.news/top10</text></comment>
<comment kind="spam-links"><author>Bryanwar</author><text>Make money online from your phone, $300 per day, payouts in crypto. Only 17 places left http://earnlift.pw/2kf http://earnlift.pw/2kf http://earnlift.pw/2kf</text></comment>
<comment kind="spam-links"><author>gold ira companies</author><url>https://bullionnestegg.com</url><text>401k to gold ira rollover free investor kit</text></comment>
<comment kind="spam-links"><author>Jeffreyclify</author><text><![CDATA[darknet market links <a href="https://onionatlas.link/">dark web marketplaces</a> tor mirror list <a href="https://onionatlas.link/mix">bitcoin mixer</a>]]></text></comment>
<comment kind="spam-links"><author>car insurance quotes</author><url>http://autoquotelark.com</url><text><![CDATA[cheap auto insurance <a href="http://autoquotelark.com">compare car insurance quotes</a> full coverage no down payment sr22]]></text></comment>
<comment kind="spam-links"><author>Jaylynn</author><text>That clears it right up, thanks! http://ratepiper.xyz/cheap-car-insurance-tulsa-ok.html http://ratepiper.xyz/non-owners-insurance-reno-nv.html http://ratepiper.xyz/low-income-auto-insurance-macon-ga.html</text></comment>
<comment kind="spam-links"><author>KimInsur</author><text>[url=https://termlifeowl.us.org/]term life insurance rates[/url]</text></comment>
<comment kind="spam-links"><author>medicare supplement plans</author><url>https://seniorcoverpath.com/</url><text>Seniors born before 1962 may qualify for burial insurance with no medical exam. Final expense, medigap, dental and vision plans. Free quote (800) 555-0142</text></comment>
<comment kind="spam-links"><author>qhvnwtro</author><text><![CDATA[drivers premium deductible policy than young <a href=http://insurewick.pw/>auto insurance online</a> companies offer discount record accident would <a href=http://insurewick.pw/home>homeowners insurance</a> liability collision agent save]]></text></comment>
<comment kind="spam-links"><author>Rodney Tack</author><text>Stop overpaying! Enter your zip code and see health insurance from $29/mo, renters, motorcycle and pet insurance too. www.zipcoverfinder.net</text></comment>
<comment kind="spam-links"><author>extended car warranty</author><url>http://motorshieldquote.info</url><text>affordable vehicle warranty quotes instant online</text></comment>
<comment kind="spam-links"><author>Bnxtrusia</author><text>commercial truck insurance quote [url=http://fleetcoverly.com]business liability insurance[/url] workers comp cheap, mesothelioma lawyer, accident attorney near me</text></comment>
<comment kind="spam-links"><author>watch movies online free</author><url>https://flixburrow.to</url><text>watch full movies hd free no sign up, latest tv series all episodes english subtitles 1080p streaming</text></comment>
<comment kind="spam-links"><author>IPTV subscription</author><url>https://streamkestrel.tv/</url><text><![CDATA[Best IPTV provider with 24,000 live channels, PPV and VOD in 4K. No buffering, works on firestick and smart tv. <a href="https://streamkestrel.tv/trial">Get 24h free trial</a>]]></text></comment>
<comment kind="spam-links"><author>Carlosweamn</author><text>LIVE STREAM ufc fight tonight free, premier league, nba streams, boxing
https://matchpeek.live/ufc
https://matchpeek.live/soccer
https://matchpeek.live/nba</text></comment>
<comment kind="spam-links"><author>animefree</author><text><![CDATA[<a href="https://otakuden.sx">watch anime dubbed online</a>]]></text></comment>
<comment kind="spam-links"><author>Mod Apk</author><url>https://apkmoth.com/</url><text>Download spotify premium mod apk, netflix unlocked, unlimited coins and gems, latest version for android 100% working no ads</text></comment>
<comment kind="spam-links"><author>Eugenetep</author><text>youtube to mp3 converter [url=https://ripclip.cc]download video free[/url] tiktok downloader without watermark, torrent movies dual audio 720p</text></comment>
<comment kind="spam-links"><author>desi serial</author><url>http://dramadhaba.pk</url><text>Watch all hindi serials and kdrama today full episode in HD</text></comment>
<comment kind="spam-links"><author>free robux</author><text><![CDATA[FREE ROBUX GENERATOR no human verification!! v bucks, psn codes, gift cards >> rbxfountain.pages.dev << worked for me got 10000]]></text></comment>
<comment kind="spam-links"><author>Tyronemaw</author><text><![CDATA[<a href=https://followcrate.com>buy instagram followers</a> cheap smm panel, tiktok likes, youtube views, <a href=https://followcrate.com/gmb>buy google reviews</a>]]></text></comment>
<comment kind="spam-links"><author>Zoe Lindqvist</author><url>https://cinemoat.site/</url><text>(FULL*MOVIE) The Last Harbor online free HD. Still now here option's to downloading or watching The Last Harbor streaming the full movie at home. Is it on Netflix? Is it on Disney Plus or Prime? Yes we have found a authentic streaming option.

➤►WATCH NOW https://cinemoat.site/movie/88213
➤►DOWNLOAD https://cinemoat.site/dl/88213

Tags: last harbor full movie, last harbor release date, last harbor torrent, last harbor eng sub, last harbor 4k bluray, last harbor mp4 google drive, putlocker, 123movies alternative, free cinema online</text></comment>
<comment kind="spam-links"><author>Cfhjthymn</author><text><![CDATA[cialis coupon walgreens <a href="https://weekendtab.com/">tadalafil 10mg</a> how long does cialis last]]></text></comment>
<comment kind="spam-links"><author>viagra</author><url>http://vgrcheap.monster</url><text>viagra for sale</text></comment>
<comment kind="spam-links"><author>MarkOrelt</author><text>[url=https://allopurix.online/]allopurinol 300 mg[/url] [url=https://colchiva.online/]colchicine 0.6 price[/url] [url=https://trexallo.online/]methotrexate tablets[/url] [url=https://voltagel.online/]diclofenac 75[/url] [url=https://medrolo.online/]medrol 4mg[/url]</text></comment>
<comment kind="spam-links"><author>Josephviota</author><url>https://pillharbour.com/</url><text>They always have my refills ready and the staff is world class.
https://pillharbour.com/ can you buy generic augmentin online
Their international delivery is unmatched.</text></comment>
<comment kind="spam-links"><author>Ugotnisa</author><text>eliquis generic cost xarelto coupon januvia 100 mg jardiance price farxiga from canada crestor 10 mg losartan hctz metoprolol er</text></comment>
<comment kind="spam-links"><author>SamPlund</author><text><![CDATA[<a href="https://bactrimo.shop/">bactrim ds 800-160</a>]]></text></comment>
<comment kind="spam-links"><author>order adderall online</author><url>https://nightowlmeds.weebly.com</url><text>Adderall, Ritalin, Klonopin, Ativan, Percocet, zopiclone available. Overnight delivery USA to USA, pay with paypal or zelle, 20% off code SALE20</text></comment>
<comment kind="spam-links"><author>Alfredhaurn</author><text><![CDATA[estrace cream generic <a href=http://femrxshelf.com/#>premarin 0.625</a> birth control pills online, spironolactone 100mg, <a href=http://femrxshelf.com/lash#>bimatoprost drops</a> provera no rx]]></text></comment>
<comment kind="spam-links"><author>nbxwlq</author><url>http://antabusa.bond</url><text>disulfiram 250mg over the counter - naltrexone cost chantix pills buy topamax 50mg generic strattera online</text></comment>
<comment kind="spam-links"><author>Male Enhancement</author><text>Boost testosterone and stamina naturally with VigorOak. Doctors are furious! Prostate support, blood sugar formula, tinnitus relief: https://vigoroak-official.us</text></comment>
<comment kind="spam-links"><author>Georgelok</author><text>vermox 100mg [url=https://wormexa.store]mebendazole buy[/url] albendazole 400 fenbendazole for sale</text></comment>
<comment kind="spam-links"><author>Mia Coulter</author><url>https://scriptsaverhub.org</url><text><![CDATA[Finding a safe online drugstore can be difficult now a days. With so many websites offering cheap medication, how does one know who to trust? Our certified international pharmacy stocks over 4000 generic and brand name products including antibiotics, antidepressants, blood pressure tablets, asthma inhalers, pain relief and mens health. Save up to 85% versus local prices. Every parcel is shipped in plain packaging with tracking, and returning customers get free pills. Browse the catalog at <a href="https://scriptsaverhub.org">pharmacy without prescription</a> and see the difference for your self.]]></text></comment>
<comment kind="spam-links"><author>Tjnsbiarm</author><text>sildenafil citrate tablets 50 mg female viagra otc revatio</text></comment>
<comment kind="spam-links"><author>Larryhep</author><text><![CDATA[Hello! <a href=http://rxlantern.top/>cephalexin 500mg online</a> very good web site http://rxlantern.top]]></text></comment>
<comment kind="spam-links"><author>chicken road game</author><url>https://chickencrosswin.com</url><text>Cross the road, cash out before you crash and multiply your bet x1000! Demo and real money mode, apk download, RTP 98%</text></comment>
<comment kind="spam-links"><author>Ivanbew</author><text>bookmaker mirror login [url=https://stavkabet-bd.com/]betting app bangladesh[/url] bkash deposit, live casino, crazy time</text></comment>
<comment kind="spam-links"><author>Fiona Marsh</author><url>https://northspins.ca/bonuses</url><text><![CDATA[Great article, it reminds me of my luck last Friday when I turned $20 into $900 at a <a href="https://northspins.ca/bonuses">$1 deposit casino Canada</a>. Interac accepted!]]></text></comment>
<comment kind="spam-links"><author>bingo bonus</author><text>online bingo free signup bonus http://dabberhall.co</text></comment>
<comment kind="spam-links"><author>RaymondScure</author><text><![CDATA[<a href="https://highrollmoor.com">high roller casino</a> | <a href="https://highrollmoor.com/live">live roulette</a> | <a href="https://highrollmoor.com/new">new slot sites</a> | <a href="https://highrollmoor.com/fast">fast payout casinos</a> | <a href="https://highrollmoor.com/mobile">mobile gambling</a>]]></text></comment>
<comment kind="spam-links"><author>cs2 skins</author><url>https://casecrackr.gg</url><text>open cs2 cases, skin gambling, coinflip and upgrader, free $5 with code DROP. also cheap wow gold and fifa coins</text></comment>
<comment kind="spam-links"><author>Nelsonjat</author><text>Fixed matches 100% sure, correct score tips, odds 30+ every saturday. Betting predictions from inside source http://surepicks1x2.com whatsapp +44 7700 900381</text></comment>
<comment kind="spam-links"><author>Plwqgrele</author><url>http://loanthrush.com</url><text>online payday advance fast cash loans bad credit ok</text></comment>
<comment kind="spam-links"><author>licensed money lender</author><text><![CDATA[Need urgent cash? <a href="https://merlioncredit.sg/">personal loan singapore</a> low interest, foreigner loan, approval in 30 mins, minimal documents]]></text></comment>
<comment kind="spam-links"><author>Curtiszes</author><text>sell my house fast for cash, structured settlement buyout, timeshare exit, lawsuit loans [url=http://lumpsumlane.com]get cash offer[/url]</text></comment>
<comment kind="spam-links"><author>ghostwriter</author><url>https://draftgoblin.com</url><text>buy book report, speech, lab report cheap</text></comment>
<comment kind="spam-links"><author>Xsdrunatt</author><text><![CDATA[how to write a thesis statement <a href=https://paperheron.org/>legit essay writing services</a> scholarship essay writer https://paperheron.org/ - write my paper]]></text></comment>
<comment kind="spam-links"><author>Bella Quinlan</author><text><![CDATA[Relax after a long day with <a href="https://dreamsporeco.com/">mushroom chocolate bars</a>, <a href="https://dreamsporeco.com/cbn">cbn sleep drops</a> and hemp pre rolls. Legal in all 50 states]]></text></comment>
<comment kind="spam-links"><author>breitling replica</author><url>https://www.tickcopy.me</url><text>high quality imitation watches tag heuer hublot panerai for men under $150, noob factory daytona best fake watch site</text></comment>
<comment kind="spam-links"><author>lace front wigs</author><text><![CDATA[It fits perfect and arrive quickly <a href="https://www.tressbale.com">human hair wigs</a> cheap prom dresses, wedding gowns plus size <a href="https://www.tressbale.com/bundles">brazilian hair bundles</a>.]]></text></comment>
<comment kind="spam-links"><author>north face outlet</author><url>http://www.fleecesale.us.com</url><text>north face jackets 80% off black friday outlet store</text></comment>
<comment kind="spam-links"><author>Victoriapiz</author><text>Hey dear, i saw you and could not stop smiling :) lets get to know each other closer, my nickname is Vicky22, registration is free [url=http://sweetnear.club]my page[/url]</text></comment>
<comment kind="spam-links"><author>ai girlfriend</author><url>https://darlingbot.chat</url><text>Create your dream AI girlfriend, flirty chat and voice messages, free trial, virtual companion app https://darlingbot.chat</text></comment>
<comment kind="spam-links"><author>Dustinkiz</author><text><![CDATA[<a href=https://proxyvole.com>buy private proxies</a> cheap vpn, bulletproof hosting, aged gmail accounts, verified paypal account for sale]]></text></comment>
<comment kind="spam-links"><author>hfkeuwpa</author><text><![CDATA[Zk3vQd <a href="http://wqpzmtkrb.com/">buy xenical</a>, [url=http://lnvdhxqos.com/]orlistat 120[/url], http://tybgcjuwe.com/ diet pills]]></text></comment>
<comment kind="spam-links"><author>ScottNop</author><text>More info here https://clck-go.su/3Fh8x</text></comment>
<comment kind="spam-links"><author>Melvinarort</author><url>http://linkmarsh.ru</url><text><![CDATA[<a href=http://linkmarsh.ru/>site</a>]]></text></comment>
<comment kind="spam-links"><author>Andrewtum</author><text>you can try this out [url=https://jaxwallet-web.org/]crypto wallet online[/url]</text></comment>
<comment kind="spam-links"><author>Patrickdot</author><text>https://www.dealforum24.net/members/cheapcialis.4471/
https://paste.notewell.io/s/buy-viagra-online
https://my.hobbyboard.org/profile/tramadol-no-rx
https://community.fixitbay.com/u/best-online-casino
https://wiki.modvault.net/User:PaydayLoans24
https://sites.pagefern.com/view/replica-bags-sale

cialis online, viagra online, tramadol online, casino online, loans online, bags online, best price, top quality, fast delivery, worldwide shipping, secure checkout, satisfaction guaranteed, limited offer, click and order now</text></comment>
<comment kind="spam-links"><author>Hot Deals</author><url>http://bargainsiren.shop</url><text>cheap flights hotel deals coupon codes promo discount voucher free iphone giveaway win amazon gift card survey rewards claim prize</text></comment>
<comment kind="spam-links"><author>Ernestglulk</author><text><![CDATA[cheap cigarettes online duty free <a href="http://smokecarton.biz">marlboro cartons</a> newport 100s wholesale, cuban cigars, nicotine pouches]]></text></comment>
<comment kind="spam-links"><author>Wrcvimmum</author><text>flomax 0.4 mg [url=https://tamsulo.com/]tamsulosin generic[/url] avodart</text></comment>
<comment kind="spam-links"><author>Calvin Roake</author><url>https://apexbitvault.ltd</url><text>Double your Bitcoin in 48 hours with our licensed investment platform. Minimum deposit 0.005 BTC, guaranteed ROI, 12,000 happy investors worldwide.</text></comment>
<comment kind="spam-links"><author>JesseHoorn</author><text><![CDATA[Top dex aggregator for token swaps <a href="https://sites.google.com/view/pelicanswap-dex/">pelicanswap</a> yield farming, liquidity pools, cross chain bridge, stake eth high apy]]></text></comment>
<comment kind="spam-links"><author>travel insurance</author><text>cheapest travel insurance quote online tripcoverbee.com</text></comment>
<comment kind="spam-links"><author>Leroyvoday</author><url>https://quoteferret.us</url><text><![CDATA[Auto insurance in Houston TX is required by law and rates is depend on your age, zip code and vehicle. Drivers in Houston TX can save hundreds by comparing <a href="https://quoteferret.us/houston">cheap car insurance Houston TX</a> from top carriers. High risk drivers with DUI or tickets also find affordable auto insurance in Houston TX. Ask about bundling, good student discount and pay per mile policy. Minimum liability coverage start at just $31 per month, so request free car insurance quotes Houston TX today and drive with the peace of mind.]]></text></comment>
<comment kind="spam-links"><author>Ndjrwhisk</author><text><![CDATA[cyclobenzaprine 10mg high <a href="https://flexerilo.com/">flexeril generic</a> robaxin 750 amitriptyline for nerve pain]]></text></comment>
<comment kind="spam-links"><author>live tv apk</author><url>https://tvmagpie.app</url><text>free live cricket streaming app download</text></comment>
<comment kind="spam-links"><author>Chesterquods</author><text>ebooks pdf free download, audiobooks torrent, read manga online, nulled wordpress themes [url=http://warezloft.ws]warezloft[/url] daily 0day releases flac mp3</text></comment>
<comment kind="spam-links"><author>psychic reading</author><url>http://starveilreadings.com</url><text>free tarot reading online, love horoscope, psychic chat first 3 minutes free, numerology report, soulmate sketch</text></comment>
<comment kind="spam-links"><author>Billyfrasp</author><text><![CDATA[no deposit free chip <a href=https://chipgrove.vip>casino bonus codes</a> keep what you win
buy zolpidem <a href=https://sleeptabz.vip>sleeping pills uk</a> next day]]></text></comment>
<comment kind="spam-links"><author>IvyJax</author><text>[url=http://cytomelo.pics/]cytomel 25 mcg online[/url]</text></comment>
<comment kind="spam-links"><author>Douglasmep</author><url>https://truenorthpills.ca</url><text><![CDATA[top 10 pharmacies in canada <a href="https://truenorthpills.ca/#">TrueNorth Pills</a> TrueNorth Pills canada drugs coupon code]]></text></comment>
<comment kind="spam-links"><author>Rhonda</author><text>Comment1, buy lamisil online, 8-PP, cheap lotrisone, %-OO, ketoconazole shampoo price, 51877, nystatin cream, :-DDD, order elimite, vqk</text></comment>
<comment kind="spam-links"><author>Manuelexics</author><text><![CDATA[I'd like to open an account <a href=" http://www.parishhall-online.org/?p=buy-zyprexa ">olanzapine 5 mg cost</a> Shares fell 2 percent in early trading after the ministry said talks would resume on Monday, according to two people familiar with the matter.]]></text></comment>
<comment kind="spam-links"><author>best slots</author><url>https://reelpilot.org/</url><text><![CDATA[Online slots are the most exciting games in any casino thanks to wilds, scatters and progressive jackpots. Before you play, check the RTP and volatility and always claim the welcome package. At <a href="https://reelpilot.org/">ReelPilot casino</a> first deposit is matched 100% up to €500, second deposit 75%, and every Wednesday there is reload bonus with 50 free spins. The lobby has 6000 titles from leading providers. Curacao license, SSL encryption, live chat around the clock. VIP members enjoy personal manager, birthday gifts and higher withdrawal limits. Register now and let fortune smile on you!]]></text></comment>
<comment kind="spam-links"><author>Tom Ferreby</author><text><![CDATA[Best prices on generic Viagra & Cialis, 10 free pills w/ every order, we ship to all countries: www.manlymeds24.com]]></text></comment>
<comment kind="spam-links"><author>Shanerap</author><url>https://pokerbadger.net</url><text>real money poker sites for us players [url=https://pokerbadger.net]online poker[/url] omaha tournaments deposit bonus</text></comment>
<comment kind="spam-links"><author>wholesale sneakers</author><text><![CDATA[Welcome to our store friend, we supply nike dunk, air force 1, adidas, new balance best batch. Accept dropship, QC photo before send. <a href=https://solefactory88.com>rep shoes</a>]]></text></comment>
<comment kind="spam-links"><author>Arthurnib</author><text>tinder alternative for married people http://quietspark.date</text></comment>
<comment kind="spam-links"><author>Qmtdsauck</author><url>http://hydroxo.wiki</url><text><![CDATA[atarax 25 mg tablet <a href="http://hydroxo.wiki">hydroxyzine for anxiety</a> zyrtec allegra claritin promethazine buy]]></text></comment>
<comment kind="spam-links"><author>Nathan Obi</author><text>Earn free bitcoin every hour, faucet + PTC ads + lottery, instant payout to wallet. Use my referal link and we both get bonus https://dripcoinz.io/r/88204</text></comment>
<comment kind="spam-links"><author>Vernonkag</author><text><![CDATA[abilify 10 mg <a href=https://psychrxmart.com/a>aripiprazole cheap</a> lamictal 200 <a href=https://psychrxmart.com/l>lamotrigine online</a> effexor xr 75 <a href=https://psychrxmart.com/v>venlafaxine without prescription</a> paxil 20 <a href=https://psychrxmart.com/p>paroxetine canada</a> celexa 40 <a href=https://psychrxmart.com/c>citalopram uk</a> remeron 15 <a href=https://psychrxmart.com/m>mirtazapine price</a> depakote, risperdal, keppra, tegretol, dilantin, aricept, all generics in stock, pharmacy express courier]]></text></comment>
<comment kind="spam-links"><author>cbd oil uk</author><url>https://leafdrop.uk</url><text>strongest cbd oil uk buy 1 get 1 free</text></comment>
<comment kind="spam-links"><author>Frankkeync</author><text>whole life insurance calculator [url=https://policyplover.com/]life insurance quotes over 60[/url] annuity rates, no exam policy</text></comment>
<comment kind="spam-links"><author>nursing paper writers</author><url>https://careplanscribes.com</url><text>Order nursing essays, care plans, discussion posts and DNP projects from qualified writers. APA format, zero plagiarism, delivered on time.</text></comment>
<comment kind="spam-links"><author>Albertodus</author><text><![CDATA[<a href="https://goalcast.stream/">football live stream free</a> hd links no popup, champions league, f1, wwe, watch sports online]]></text></comment>
<comment kind="spam-links"><author>Hjwesmupe</author><text>buy antibiotics online no prescription levaquin ampicillin</text></comment>
<comment kind="spam-links"><author>Connie Weller</author><url>http://title2cash.net</url><text>Keep your car and get up to $15,000 today. Title loans online with no inspection and no income proof, call 888-555-0177 or visit http://title2cash.net</text></comment>
<comment kind="spam-links"><author>RandyBup</author><text><![CDATA[Claim $1000 welcome package <a href=https://royalnewt.casino>click here</a>]]></text></comment>
<comment kind="spam-links"><author>xKqTzLmWvB</author><text>RfJpNcYuHdSgEa</text></comment>
<comment kind="spam-links"><author>oevhrbtlzq</author><url>http://mzkqpwhvrd.com/</url><text>wjfkdlsqpe nvbrtuxoam hzgcyeiwlk</text></comment>
<comment kind="spam-links"><author>GbWnQsyDPa</author><text>tLZxVmoKqUreBHj</text></comment>
<comment kind="spam-links"><author>pdlkwjrnx</author><text><![CDATA[u7GhQ2 <a href="http://vkrtzqpwlmbn.com/">vkrtzqpwlmbn</a>, [url=http://hdsyxcfjeoua.com/]hdsyxcfjeoua[/url], [link=http://qbnwmzlrtkiv.com/]qbnwmzlrtkiv[/link], http://yfgpxdoacejs.com/]]></text></comment>
<comment kind="spam-links"><author>ZrVYhcke</author><url>https://nQwLpXtgbF.net</url><text>mDqaXWoPzjTb</text></comment>
<comment kind="spam-links"><author>sdfgkjhw</author><text>asdkjh qwkjeh zxmcnb lkjsdf</text></comment>
<comment kind="spam-links"><author>9fk2mz</author><text>b4xq7w</text></comment>
<comment kind="spam-links"><author>Ejuwoqazi</author><url>http://ulokiwebaz.org</url><text>Ovaqeju ikuzowaf axitumeh uqoyebiv ezajokup ifewuxol</text></comment>
<comment kind="spam-links"><author>LHtqBvNRxfoC</author><text>aYcKPwzsUGmEnVdiQ</text></comment>
<comment kind="spam-links"><author>wtzhnqkvyd</author><text>Mfjeidhw ofkwjdiehf jwkdoefh ueidjwkfo rhgiejdwk sjfheudkw ldowjfue hgkdieuwj fnvjeidks owpdkfuej mcnvhrye</text></comment>
<comment kind="spam-links"><author>cUoPjRyA</author><url>http://www.k3x9vb27qzr1.org/</url><text>HnvTEsbWlqXk</text></comment>
<comment kind="spam-links"><author>NERTYKOP448120NAMWEGR</author><text>METRUKV448120MAWRTHJY</text></comment>
<comment kind="spam-links"><author>bqxlrmfo</author><text>gzpwnhte http://rjvkxq.ru/bqxlrmfo</text></comment>
<comment kind="spam-links"><author>iTfMwKzgD</author><text>QpLs vRnXe YbhUo cJkWa</text></comment>
<comment kind="spam-links"><author>vhqyjdcpse</author><url>https://ptwmzxlrqo.info</url><text>lxnrwugtzkqmfhyeodpsvbijcwaxtr</text></comment>
<comment kind="spam-links"><author>Kjrtmvbx Pwqzl</author><text>Dhvnqe rtklzp wmxbo.</text></comment>
<comment kind="spam-links"><author>aWdRgYjIlP</author><text>zSxDcFvGbHnJmKqe</text></comment>
<comment kind="spam-links"><author>ymfztkqo</author><url>http://ymfztkqo.xyz</url><text>[url=http://ymfztkqo.xyz]uymfztkqo[/url] cplwvhse jrdnxbga</text></comment>
<comment kind="spam-links"><author>r5t8wq1n</author><text>0vj3kd8s hx62mqp9 zt4lw7cb</text></comment>
<comment kind="spam-links"><author>OBzeXuhNTk</author><url>http://FvqJmsYdLw.com</url><text>yEWgkrCAtnMZ</text></comment>
<comment kind="spam-links"><author>fjghdkslw</author><text>hgjfkd ghfjdk tyruei vbcnxm</text></comment>
<comment kind="spam-links"><author>Ulrqzvep</author><text><![CDATA[nwqk zprt vlmx
<a href=http://xcvqjh.top>dkfw qzmn</a>
htbr yxsl pgjo wuec kvna]]></text></comment>
<comment kind="spam-links"><author>MpXcQLvhJEws</author><url>https://tgkzuwbrnx.biz/</url><text>BoNdfIyRTqaKuZ</text></comment>
<comment kind="spam-links"><author>ztkpw</author><text>qvjxh</text></comment>
<comment kind="spam-links"><author>ehwnsuqkfb</author><url>http://owjdnqhx.net</url><text>kTq8ZpLw3NvXr6YbHs1McJd9GfUe4AoWi7</text></comment>
<comment kind="spam-links"><author>remont_kvartir_ptOl</author><url>https://remont-uyutdom.ru</url><text><![CDATA[ремонт квартир под ключ в москве цена <a href=https://remont-uyutdom.ru>ремонт квартир под ключ в москве цена</a> .]]></text></comment>
<comment kind="spam-links"><author>Diplomi_xkEr</author><text>купить диплом о высшем образовании с занесением в реестр [url=http://diplom-gosznak77.com/]купить диплом вуза[/url] .</text></comment>
<comment kind="spam-links"><author>Sazrfmq</author><text><![CDATA[Добрый день!
Потеряли аттестат или нет времени учиться пять лет? Изготовим документ любого института, колледжа или техникума на оригинальном бланке. Оплата после получения, доставка курьером по всей России. <a href=http://korochka-vsem.ru/>korochka-vsem.ru</a>]]></text></comment>
<comment kind="spam-links"><author>Williamtup</author><url>https://zerkalo-fortuna.buzz</url><text>Рабочее зеркало казино на сегодня, фриспины за регистрацию</text></comment>
<comment kind="spam-links"><author>KevinDrась</author><text><![CDATA[Смотрите новинки кино и сериалы онлайн бесплатно в хорошем качестве HD 1080 без рекламы и регистрации <a href="https://kinoberloga.club/">фильмы онлайн</a>]]></text></comment>
<comment kind="spam-links"><author>vyvod_iz_zapoya_mnSi</author><text>вывод из запоя на дому круглосуточно [url=https://trezvo-doktor24.ru]нарколог на дом анонимно[/url] капельница от похмелья недорого</text></comment>
<comment kind="spam-links"><author>Дома из бруса</author><url>https://srub-vologda35.ru/</url><text>Строим дома и бани из профилированного бруса, каркасные коттеджи и дачные домики. Собственное производство, фиксированная смета, гарантия 10 лет. Фундамент в подарок при заказе до конца месяца!</text></comment>
<comment kind="spam-links"><author>Jamesphype</author><text>займ на карту без отказа https://zaimer-migom.ru</text></comment>
<comment kind="spam-links"><author>Ольга</author><url>http://potolki-siyanie.ru</url><text>Спасибо за статью, очень полезно! А мы недавно заказывали натяжные потолки вот тут http://potolki-siyanie.ru, замер бесплатный, поставили за один день. Рекомендую всем.</text></comment>
<comment kind="spam-links"><author>Robertsox</author><text><![CDATA[<a href=https://okna-prozrachno.ru/>пластиковые окна от производителя</a> остекление балконов и лоджий, установка пвх окон спб, рассрочка 0%]]></text></comment>
<comment kind="spam-links"><author>Michaelgoawn</author><text><![CDATA[Современное онлайн-казино привлекает игроков широким выбором автоматов и щедрой бонусной программой. На официальном сайте собрано более 4000 лицензионных слотов, рулетка, покер и игры с живыми дилерами.

Регистрация занимает меньше минуты. После первого депозита начисляется 150% и 200 бесплатных вращений, а по понедельникам действует кэшбэк. Вывод выигрышей на карту или криптокошелек проходит без комиссии. Если основной адрес заблокирован, используйте актуальное зеркало или скачайте приложение на андроид.

<a href="https://zolotoy-bars.casino/">Играть на деньги</a>]]></text></comment>
<comment kind="spam-links"><author>kuhni_na_zakaz_dsKt</author><url>https://kuhni-lada78.ru</url><text>кухни на заказ спб недорого</text></comment>
<comment kind="spam-links"><author>Thomasrek</author><text>Продвижение сайтов в ТОП Яндекса, прогон хрумером по форумам и блогам, рост ИКС и трафика. Пишите в телеграм @progon_top_seo [url=https://progon-mastera.ru]тарифы[/url]</text></comment>
<comment kind="spam-links"><author>Эвакуатор</author><url>http://evakuator-ryadom.su</url><text>Эвакуатор дешево по Москве и области, подача 20 минут, работаем без выходных. Тел. +7 (495) 000-12-34</text></comment>
<comment kind="spam-links"><author>Danielmaymn</author><text><![CDATA[Интернет-магазин сантехники: ванны, душевые кабины, смесители, унитазы со склада. Скидки до 50%, доставка по РФ <a href=https://santeh-prichal.ru>купить сантехнику</a>]]></text></comment>
<comment kind="spam-links"><author>Lazrqpw</author><text>Где купить аттестат за 11 класс? Тут: attestat-bystro.com</text></comment>
<comment kind="spam-links"><author>burenie_skvazhin_loPa</author><text><![CDATA[бурение скважин на воду в ленинградской области <a href="https://akvabur-47.ru/">цена за метр</a> септик под ключ с установкой]]></text></comment>
<comment kind="spam-links"><author>Андрей Климов</author><url>https://bankrot-bez-dolgov.ru</url><text>Замучили коллекторы? Спишем кредиты и микрозаймы законно через банкротство физических лиц. Консультация юриста бесплатно, оплата частями.</text></comment>
<comment kind="spam-links"><author>Stephenbit</author><text>ставки на спорт букмекерская контора промокод при регистрации фрибет 5000 рублей [url=https://stavka-orel.top/]скачать бк на телефон[/url]</text></comment>
<comment kind="spam-links"><author>cvety_dostavka</author><url>https://buket-lastochka.ru</url><text>Доставка цветов за 2 часа, 101 роза по акции</text></comment>
<comment kind="spam-links"><author>Richardlon</author><text><![CDATA[турецкие сериалы на русском языке все серии подряд <a href=https://turkserial-dom.online>смотреть онлайн</a> дорамы с озвучкой, аниме, мультфильмы]]></text></comment>
<comment kind="spam-links"><author>Servis_centr_Vag</author><text>Сломался телефон или ноутбук? Наш сервисный центр выполняет срочный ремонт техники с выездом мастера: стиральные машины, холодильники, телевизоры. Диагностика 0 руб. Подробнее: https://pochinim-vse.pro</text></comment>
<comment kind="spam-links"><author>Georgeflind</author><url>https://metall-opttorg.ru/</url><text>Металлопрокат оптом и в розницу: арматура, труба профильная, швеллер, лист оцинкованный. Резка в размер, отгрузка в день оплаты.</text></comment>
<comment kind="spam-links"><author>kursovaya_ebMt</author><text>[url=https://zachetka-pro.ru]заказать курсовую работу[/url]</text></comment>
<comment kind="spam-links"><author>Марина</author><text><![CDATA[Девочки, всем привет! Долго искала где купить брендовую одежду и сумки недорого и наконец нашла <a href="https://modnica-lux.shop">этот магазин</a>. Качество супер, есть примерка, по промокоду ВЕСНА скидка 15%]]></text></comment>
<comment kind="spam-links"><author>Charleskek</author><url>http://arenda-spectehniki50.ru</url><text><![CDATA[аренда экскаватора погрузчика <a href=http://arenda-spectehniki50.ru>услуги автокрана</a> вывоз строительного мусора, щебень песок с доставкой]]></text></comment>
<comment kind="spam-links"><author>Josephnuche</author><text>Заработок в интернете от 5000 рублей в день без вложений и опыта! Нужен только смартфон. Жми https://dengi-legko.site/?p=41</text></comment>
<comment kind="spam-links"><author>Стоматология</author><url>https://implant-ulybka.ru</url><text>имплантация зубов под ключ, виниры, брекеты цены</text></comment>
<comment kind="spam-links"><author>Edwardvom</author><text><![CDATA[Кровля является одним из важнейших элементов любого здания, и от качества материалов зависит срок службы всего дома. Наша компания более 15 лет занимается монтажом крыш и фасадов. В каталоге представлены металлочерепица, профнастил, мягкая черепица, сайдинг, водосточные системы и утеплитель от ведущих заводов. Опытные бригады выполнят работы в любое время года с соблюдением всех норм. Мы заключаем официальный договор и не берем предоплату за работу. Оставьте заявку на сайте <a href=https://krovlya-nadezhno.ru/>кровельные работы</a>, и инженер бесплатно рассчитает стоимость.]]></text></comment>
<comment kind="spam-links"><author>Xazrtkd</author><text>Приобрести диплом университета по выгодной цене можно у нас. Гознак, печати, приложение с оценками. [url=http://vuz-dokument.net/kupit-diplom-v-kazani]купить диплом в Казани[/url]</text></comment>
<comment kind="spam-links"><author>klining_msk_yrOn</author><url>https://chisto-feya.ru</url><text>клининговая компания уборка квартир после ремонта, мойка окон, химчистка диванов на дому [url=https://chisto-feya.ru]заказать уборку[/url]</text></comment>
<comment kind="spam-links"><author>Brandonhax</author><text><![CDATA[<a href=https://slotiki-777.fun>игровые автоматы</a>]]></text></comment>
<comment kind="spam-links"><author>Автовыкуп</author><text>Срочный выкуп авто в любом состоянии: битые, кредитные, без документов. Деньги сразу, оценка по фото. vykup-koleso.ru</text></comment>
<comment kind="spam-links"><author>Peterwed</author><url>https://tur-zharptica.ru</url><text>Горящие туры в Турцию, Египет и Таиланд, дешевые авиабилеты, отдых в Сочи и Абхазии у моря без посредников. Бронируйте онлайн</text></comment>
<comment kind="spam-links"><author>DavidGurne</author><text><![CDATA[Отличный сайт, много интересного! Загляните и к нам: <a href="http://novosti-dnya24.info/">свежие новости</a>, гороскопы, рецепты и советы для дачи]]></text></comment>
<comment kind="spam-links"><author>apteka_online</author><url>http://muzhskaya-apteka.su</url><text>дженерики виагра сиалис купить с доставкой без рецепта</text></comment>
<comment kind="spam-links"><author>Anthonyzitty</author><text>Обмен криптовалюты по лучшему курсу, купить биткоин и USDT за наличные или с карты без верификации [url=https://obmen-sova.cc]надежный обменник[/url]</text></comment>
<comment kind="spam-links"><author>pereezd_gruzchiki</author><text>Грузоперевозки газель, квартирный и офисный переезд, грузчики от 400 р/час. Карго доставка грузов из Китая, таможенное оформление https://vezem-lovko.ru</text></comment>
<comment kind="spam-links"><author>Светлана Юрьевна</author><url>https://magiya-vedany.ru</url><text>Потомственная гадалка поможет вернуть любимого, снять порчу и открыть денежный канал. Гадание на таро онлайн, результат с первого сеанса.</text></comment>
<comment kind="spam-links"><author>Ronniecem</author><text>скачать игры через торрент на пк бесплатно http://igrotorr.org</text></comment>
<comment kind="spam-links"><author>zabory_pod_kluch_wiKn</author><text><![CDATA[забор из профнастила с установкой <a href=https://zabor-krepost.ru/>заборы под ключ</a> откатные ворота, навесы из поликарбоната, теплицы]]></text></comment>
<comment kind="spam-links"><author>Matthewdrymn</author><url>https://spravka-tut.info</url><text>Медицинская справка без прохождения врачей, медкнижка за 1 день, больничный лист, временная регистрация. Привезем к метро.</text></comment>
<comment kind="spam-links"><author>Jasonunino</author><text><![CDATA[Срочно нужны деньги, а банки отказывают? Мы собрали список из 40 новых МФО, которые выдают микрозаймы даже с плохой кредитной историей и открытыми просрочками. Первый займ до 30 000 рублей под 0 процентов, из документов нужен только паспорт. Решение принимает робот за пять минут, без звонков родственникам и работодателю. Деньги поступают на карту любого банка круглосуточно, в том числе ночью и в праздники. Подайте заявку сразу в несколько компаний, чтобы повысить шанс одобрения: <a href="https://mfo-podbor.top/">займы онлайн</a> или наш канал https://t.me/mfo_podbor_top]]></text></comment>
<comment kind="spam-links"><author>shiny_diski</author><url>https://koleso-yug.ru</url><text>зимние шины и литые диски купить дешево</text></comment>
<comment kind="spam-links"><author>Timothyskelt</author><text>Накрутка подписчиков, лайков и просмотров в ВК, Телеграм, Ютуб. Купить аккаунты, виртуальный номер для смс [url=https://nakrutka-raketa.ru/]перейти на сайт[/url]</text></comment>
<comment kind="spam-links"><author>Игорь</author><text>Кто спрашивал про нормальное казино с выводом? Я играю здесь https://lev-udachi.xyz вчера поднял 47к, пришли на сбер за 10 минут. Бездеп дают всем новичкам</text></comment>
<comment kind="spam-links"><author>elektrokarniz_snPr</author><url>https://karniz-avtomat.ru</url><text><![CDATA[<a href="https://karniz-avtomat.ru">электрокарнизы для штор</a> рулонные шторы с электроприводом, жалюзи на заказ .]]></text></comment>
<comment kind="spam-links"><author>Kennethbrulp</author><text>Квартиры в новостройках от застройщика, ипотека без первоначального взноса. Недвижимость в Дубае и на Кипре, ВНЖ за инвестиции. Каталог: www.metry-mechty.ru</text></comment>
<comment kind="spam-links"><author>Mazrhlo</author><text>[url=http://diplomy-original.org]диплом техникума купить[/url]</text></comment>
<comment kind="spam-links"><author>Дезинфекция</author><url>https://ses-stopklop.ru/</url><text>Уничтожение клопов, тараканов и грызунов холодным туманом. Безопасно для детей и животных, гарантия по договору 1 год</text></comment>
<comment kind="spam-links"><author>Howardpioke</author><text><![CDATA[слушать и скачать музыку mp3 бесплатно <a href=https://muzlo-volna.net/>новинки песен</a> аудиокниги, читать книги онлайн полностью fb2]]></text></comment>
<comment kind="spam-links"><author>mebel_fabrika</author><url>http://divan-barin.by</url><text>Диваны, шкафы-купе, кровати и матрасы в Минске напрямую от фабрики. Перетяжка мягкой мебели. Большой выбор, низкие цены, сборка бесплатно.</text></comment>
<comment kind="spam-links"><author>Scottjeoff</author><text>Знакомства без регистрации, девушки твоего города ждут [url=http://svidanie-ryadom.love]анкеты с фото[/url]</text></comment>
<comment kind="spam-links"><author>pamyatniki_granit</author><url>https://granit-pamyat.su</url><text>изготовление памятников из гранита, ритуальные услуги</text></comment>
<comment kind="spam-links"><author>Albertwhady</author><text><![CDATA[Полусухая стяжка пола и механизированная штукатурка стен от 450 руб/м2. Немецкое оборудование, до 200 метров за смену. <a href=https://rovno-pol.ru>Узнать стоимость</a>]]></text></comment>
<comment kind="spam-links"><author>Narkolog_Dap</author><url>https://klinika-rassvet-nn.ru</url><text><![CDATA[Алкогольная зависимость разрушает здоровье и семью, поэтому важно вовремя обратиться за профессиональной помощью. Частная наркологическая клиника в Нижнем Новгороде проводит детоксикацию, кодирование и реабилитацию в комфортном стационаре. Врач приезжает в течение часа, оценивает состояние пациента и подбирает индивидуальную схему лечения. Мы гарантируем полную анонимность и не ставим на учет. С родственниками работает психолог, после выписки предоставляется поддержка.
Получить дополнительную информацию - <a href=https://klinika-rassvet-nn.ru>лечение алкоголизма</a>]]></text></comment>
<comment kind="spam-links"><author>Eugenesaw</author><text>лордфильм смотреть боевики комедии ужасы https://lord-kinozal.cc</text></comment>
<comment kind="spam-links"><author>Бухгалтер</author><text>Регистрация ООО и ИП, бухгалтерское сопровождение, юридический адрес, допуск СРО, сертификация продукции. Первый месяц бесплатно! [url=https://balans-partner.ru]balans-partner.ru[/url]</text></comment>
<comment kind="spam-links"><author>Rogerfug</author><url>https://avto-iz-korei.pro</url><text>Привезем автомобиль из Кореи, Японии или Китая под заказ на 30% дешевле рынка. Контрактные двигатели и запчасти в наличии</text></comment>
<comment kind="spam-links"><author>kondicioner_ujSa</author><text><![CDATA[<a href=https://klimat-briz.ru>кондиционер с установкой</a>]]></text></comment>
<comment kind="spam-links"><author>Наталья</author><url>http://stroynaya-ya.ru/kapli</url><text>Похудела на 14 кг за месяц без диет и спортзала! Врачи скрывают это простое средство. Заказывала на официальном сайте за 99 рублей, успейте пока акция</text></comment>
<comment kind="spam-links"><author>Philipdib</author><text><![CDATA[рейтинг лучших онлайн казино с лицензией <a href="https://top10-azart.ru/">бездепозитные бонусы</a> покер на реальные деньги, лаки джет стратегия]]></text></comment>
<comment kind="spam-links"><author>pechat_vizitok</author><url>https://tipograf-ottisk.ru</url><text>Типография: печать визиток, баннеров, наклеек. Сувенирная продукция и футболки с логотипом оптом, срочные тиражи</text></comment>
<comment kind="spam-links"><author>Walterkem</author><text>Приветствую, форумчане! Наткнулся на полезный портал о строительстве и ремонте своими руками, делюсь ссылкой, может кому пригодится: [url=https://stroy-sovetnik.info/]stroy-sovetnik.info[/url]</text></comment>
<comment kind="spam-links"><author>prava_bez_ekzamena</author><text>водительские права купить быстро prava-srochno.top</text></comment>
<comment kind="spam-links"><author>Arthurcluts</author><url>https://dveri-bastion.ru</url><text><![CDATA[входные металлические и межкомнатные двери, ламинат, керамогранит, плитка для ванной <a href="https://dveri-bastion.ru">каталог с ценами</a>]]></text></comment>
<comment kind="spam-links"><author>Dostavka_alko</author><text>Доставка алкоголя ночью 24/7 по Москве за 30 минут. Табак для кальяна, электронные сигареты блоками http://nochnoy-kurier.site</text></comment>
<comment kind="spam-links"><author>Raymondbiz</author><text><![CDATA[Наличие высшего образования открывает дорогу к хорошей должности и высокой зарплате. Но что делать, если опыт есть, а нужной корочки нет? Мы предлагаем дипломы бакалавра, специалиста и магистра любого года выпуска, включая образцы СССР. Каждый документ имеет водяные знаки и все степени защиты. Перед отправкой высылаем фото и видео на согласование.
<a href=https://diplom-bez-hlopot.com/moskva>купить диплом в Москве</a>
<a href=https://diplom-bez-hlopot.com/ekb>купить диплом в Екатеринбурге</a>
<a href=https://diplom-bez-hlopot.com/med>диплом медсестры цена</a>]]></text></comment>
<comment kind="spam-links"><author>arenda_yaht</author><url>https://parus-sochi-more.ru</url><text>аренда яхты в сочи, прокат авто без залога</text></comment>
<comment kind="spam-links"><author>Lesliefoems</author><text>Согласование перепланировки квартиры, проект и техническое заключение, узаконим уже сделанную [url=https://pereplan-expert.ru/]сколько стоит узаконить перепланировку[/url] .</text></comment>
<comment kind="spam-links"><author>Виктор</author><url>https://kursy-profi.online</url><text>Освойте новую профессию за 3 месяца! Онлайн курсы программирования, дизайна и маркетплейсов с трудоустройством. Скидка 60% только сегодня.</text></comment>
<comment kind="spam-links"><author>Justinhor</author><text><![CDATA[маркетплейс ссылка зеркало вход <a href=https://sprut-vhod.cc>официальный сайт</a> как зайти через тор актуальные ссылки]]></text></comment>
<comment kind="spam-links"><author>epilyaciya_laser</author><text>Лазерная эпиляция, ботокс, увеличение губ, чистка лица. Клиника косметологии в центре, запись на сайте https://krasota-atlas.ru</text></comment>
<comment kind="spam-links"><author>Bobbyneicy</author><url>http://promokodik-tut.ru</url><text>Промокоды и купоны на скидку для всех магазинов</text></comment>
<comment kind="spam-links"><author>Ernestvaf</author><text>Складские стеллажи, гидравлические подъемники, дизельные генераторы и компрессоры от официального дилера. Лизинг, монтаж, сервис. [url=http://promteh-ural.ru]промышленное оборудование купить[/url]</text></comment>
<comment kind="spam-links"><author>kinoman_Ser</author><url>https://serialnik-hd.tv</url><text><![CDATA[Вышел новый сезон! Все серии уже доступны в русской озвучке, смотри на телефоне бесплатно <a href="https://serialnik-hd.tv">тут</a>]]></text></comment>
<comment kind="spam-links"><author>Franksap</author><text>Вам начислена выплата 84 300 руб. Получите перевод в течение суток, иначе он будет аннулирован: https://vyplata-centr.top/get</text></comment>
<comment kind="spam-links"><author>vskrytie_zamkov</author><text>Вскрытие замков, сантехник и электрик на дом, муж на час</text></comment>
<comment kind="spam-links"><author>Samuelgrary</author><url>https://zoloto-lombard.kz</url><text>Скупка золота, часов и антиквариата в Алматы дорого. Кредит под залог авто и недвижимости за 1 час без справок о доходах</text></comment>
<comment kind="spam-links"><author>Donniewex</author><text><![CDATA[Семена, саженцы роз и плодовых деревьев почтой, рулонный газон, ландшафтный дизайн участка <a href=https://sad-yagodka.ru/>питомник растений</a>]]></text></comment>
<comment kind="spam-links"><author>百家乐</author><url>https://www.jinbao8866.com</url><text>真人百家乐，体育投注，注册即送88元彩金，大额秒到账</text></comment>
<comment kind="spam-links"><author>办理毕业证</author><text>专业办理国外大学毕业证、成绩单、留信认证，一比一还原学校原版工艺，挂科退学均可办理，满意后付款。咨询微信：bzheng0000 网址 https://www.liuxuezheng.vip</text></comment>
<comment kind="spam-links"><author>论文代写</author><url>https://www.xueba-daixie.com/</url><text><![CDATA[<a href="https://www.xueba-daixie.com/">essay代写</a>、网课代修、考试助攻，硕博团队原创保证，不过全额退款，24小时客服在线。]]></text></comment>
<comment kind="spam-links"><author>telegram中文版</author><text>纸飞机中文版官网下载 https://www.tg-zhongwen.org</text></comment>
<comment kind="spam-links"><author>小王</author><url>http://www.wangzhuan168.cn</url><text>博主写得真不错，学习了！欢迎回访我的网站，每天分享最新网赚项目，手机兼职日入三百。</text></comment>
<comment kind="spam-links"><author>娛樂城推薦</author><text><![CDATA[2026最新線上娛樂城評價，老虎機、捕魚機、運彩通通有，首儲1000送1000，保證出金 <a href=https://www.fafa-win.tw>娛樂城體驗金</a> 立即免費註冊]]></text></comment>
<comment kind="spam-links"><author>Jamesbub</author><text>免费在线观看高清电影电视剧，海外华人追剧首选，每日更新无广告 [url=https://www.kanju-wu.tv]在线影院[/url]</text></comment>
<comment kind="spam-links"><author>不锈钢管厂家</author><url>http://www.hengtai-gangguan.com</url><text>本公司专业生产不锈钢管、无缝钢管、阀门法兰，规格齐全，厂家直销，价格优惠，欢迎新老客户来电洽谈。</text></comment>
<comment kind="spam-links"><author>谷歌SEO</author><text>外链代发，蜘蛛池出租，快速收录上首页，联系飞机 @paiming_kuai www.zhizhu-chi.top</text></comment>
<comment kind="spam-links"><author>高仿包包</author><url>https://www.fuke-shepin.com</url><text>顶级复刻手表 原单奢侈品包包 广州工厂一手货源 支持货到付款 招代理</text></comment>
<comment kind="spam-links"><author>TRX能量租赁</author><text>USDT转账手续费节省80%，波场能量自助租赁，闪兑秒到，机器人地址 https://t.me/nengliang_zu_bot</text></comment>
<comment kind="spam-links"><author>台中借錢</author><url>https://www.anxin-dai.com.tw/</url><text>急需資金周轉？汽機車借款免留車，小額貸款當日撥款，合法當舖利息低，信用瑕疵也可辦理。</text></comment>
<comment kind="spam-links"><author>机场推荐</author><text><![CDATA[稳定高速VPN加速器，解锁流媒体，免费试用三天 <a href="https://feiyun-jiasu.net">点击下载</a>]]></text></comment>
<comment kind="spam-links"><author>kfzq88</author><text>彩票开奖结果 时时彩计划 六合彩资料 北京赛车 http://www.cp9938.cc http://www.cp9938.cc/pk10</text></comment>
<comment kind="spam-links"><author>壯陽藥</author><url>http://www.nanshen-yao.tw</url><text>威而鋼、犀利士正品網購，免處方，隱密包裝，超商取貨付款，買三送一</text></comment>
<comment kind="spam-links"><author>李经理</author><text>代开各类发票，代理记账，公司注册，点数优惠，验后付款。电话 130-0000-0000</text></comment>
<comment kind="spam-links"><author>币圈老张</author><url>https://www.bi-zhuce.pro</url><text>感谢分享，文章很有帮助。交易所注册填邀请码永久返佣40%，还能领取新人盲盒，合约带单稳定盈利。</text></comment>
<comment kind="spam-links"><author>Rickyseimb</author><text>[url=https://www.tiyu-kai.com]体育app官方下载[/url] 足球直播 世界杯买球 电竞竞猜</text></comment>
<comment kind="spam-links"><author>搬家公司</author><url>https://www.shunfa-banjia.hk</url><text>香港搬屋、迷你倉、通渠、裝修一站式服務，免費上門報價，全港最平！</text></comment>
<comment kind="spam-links"><author>账号批发</author><text>出售谷歌邮箱、推特老号、苹果ID，自动发货，量大从优：haopu-shop.xyz</text></comment>
<comment kind="spam-links"><author>传奇私服</author><text><![CDATA[今日新开传奇私服发布网，上线送满级，装备全靠打 <a href=http://www.sf9z9.com>传奇sf</a>]]></text></comment>
<comment kind="spam-links"><author>同城交友</author><url>http://yuanfen-ba.cc</url><text>附近单身美女在线等你聊天，免费注册</text></comment>
<comment kind="spam-links"><author>スーパーコピー</author><url>https://www.kopi-ginza.com/</url><text>ロレックス、ルイヴィトン、シャネルのスーパーコピー激安通販専門店です。N級品のみ取り扱い、全国送料無料、代引き対応。ご注文をお待ちしております！</text></comment>
<comment kind="spam-links"><author>オンラインカジノ</author><text><![CDATA[入金不要ボーナスがもらえる<a href="https://oncasi-navi.jp/">オンラインカジノおすすめランキング</a>。出金が早くて日本語サポートも安心。]]></text></comment>
<comment kind="spam-links"><author>みさき</author><text>近所で会える友達募集中です♪登録無料 http://deai-hiroba.cc/m</text></comment>
<comment kind="spam-links"><author>バイアグラ通販</author><url>https://kusuri-yunyu.net</url><text>ED治療薬やAGA薬を処方箋なしで個人輸入。正規品保証、最安値に挑戦中。</text></comment>
<comment kind="spam-links"><author>副業ナビ</author><text>スマホだけで月収50万円！初心者でも1日10分のコピペ作業で稼げます。今だけ無料でマニュアルをプレゼント中。詳細はこちら→ https://fukugyo-raku.work</text></comment>
<comment kind="spam-links"><author>tkdqmwzr</author><text>[url=http://www.bagyasui.top/]グッチ 財布 アウトレット[/url] 新作 人気 [url=http://www.bagyasui.top/mc]モンクレール ダウン 激安[/url] メンズ レディース</text></comment>
<comment kind="spam-links"><author>即日融資</author><url>http://cash-hayai.jp</url><text>ブラックでも借りれる審査の甘いキャッシング、クレジットカード現金化は換金率98％</text></comment>
<comment kind="spam-links"><author>山田</author><url>https://kaitori-maru.com</url><text>とても参考になる記事でした。不用品回収や遺品整理、ブランド品の高価買取なら当社にお任せください。見積もり無料です。</text></comment>
<comment kind="spam-links"><author>iphoneケース ブランド</author><text><![CDATA[ハイブランド風の<a href=https://www.casekawa.com>スマホケース</a>が大人気！手帳型、全機種対応、2点購入で10%OFF]]></text></comment>
<comment kind="spam-links"><author>FX自動売買</author><text>勝率92％のEAを無料配布中。仮想通貨と海外FXで不労所得を始めませんか https://ea-kachi.site</text></comment>
<comment kind="spam-links"><author>漫画 無料</author><url>https://manga-yomiho.to</url><text>人気漫画raw全巻無料、アニメ動画も見放題</text></comment>
<comment kind="spam-links"><author>ブランド時計コピー</author><text>弊社は信用第一、品質は最高、価格は最低です。商品は税関の没収する場合、無料で再発送します。オメガ、カルティエ新品大量入荷 www.tokei-n.net</text></comment>
<comment kind="spam-links"><author>Kevinnam</author><text><![CDATA[<a href="https://rmt-ichiba.jp">ゲーム通貨 RMT 最安 アカウント販売</a>]]></text></comment>
<comment kind="spam-links"><author>ユニフォーム激安</author><url>http://www.soccer-yasu.com</url><text>サッカーユニフォーム格安販売、背番号マーキング無料、チーム注文でさらに割引いたします。</text></comment>
<comment kind="spam-links"><author>Online Casino ohne Limit</author><url>https://spielhalle-frei.de</url><text>Die besten Online Casinos ohne OASIS und ohne Einsatzlimit im Test. Jetzt 100 Freispiele ohne Einzahlung sichern und Gewinne sofort auszahlen lassen!</text></comment>
<comment kind="spam-links"><author>Dieterfrawn</author><text><![CDATA[potenzmittel rezeptfrei kaufen <a href=https://apotheke-diskret.shop/#>sildenafil 100mg preis</a> versandapotheke ohne rezept auf rechnung]]></text></comment>
<comment kind="spam-links"><author>Kredit ohne Schufa</author><text>Sofortkredit trotz Schufa: www.blitzgeld24.at</text></comment>
<comment kind="spam-links"><author>Sabine Kröger</author><url>https://entruempelung-flink.de/</url><text>Toller Beitrag, vielen Dank! Wer eine günstige Entrümpelung, Haushaltsauflösung oder einen Umzug in Berlin braucht, ist bei uns richtig. Kostenlose Besichtigung zum Festpreis.</text></comment>
<comment kind="spam-links"><author>ghostwriter_hsKl</author><text>bachelorarbeit schreiben lassen kosten [url=https://akadem-feder.de]ghostwriter agentur[/url] hausarbeit masterarbeit plagiatfrei</text></comment>
<comment kind="spam-links"><author>Führerschein kaufen</author><url>http://lappen-express.com</url><text>Registrierten Führerschein kaufen ohne Prüfung und ohne MPU, Lieferung in 5 Tagen. Kontaktieren Sie uns per WhatsApp.</text></comment>
<comment kind="spam-links"><author>Stefanplalm</author><text><![CDATA[Mit Bitcoin täglich 900 Euro verdienen? Diese Handelsplattform macht es möglich, ganz ohne Vorkenntnisse. <a href="https://krypto-rendite.top">Hier kostenlos anmelden</a>]]></text></comment>
<comment kind="spam-links"><author>replica uhren</author><url>https://www.uhrenklon.to</url><text>Rolex Replica Uhren günstig kaufen, beste Qualität</text></comment>
<comment kind="spam-links"><author>Wettanbieter</author><text><![CDATA[Sportwetten erfreuen sich in Deutschland immer größerer Beliebtheit, doch nicht jeder Buchmacher bietet faire Quoten. Wir haben über 60 Anbieter verglichen und zeigen Ihnen, wo Sie ohne Wettsteuer tippen können. Neukunden erhalten einen Willkommensbonus von bis zu 200 Euro sowie eine Gratiswette für die Bundesliga. Einzahlungen sind mit PayPal, Paysafecard oder Krypto möglich, die Auszahlung erfolgt meist am selben Tag. Auch Livewetten und eine mobile App gehören zum Angebot. Zum großen Vergleich: <a href="https://tippfuchs-wetten.com">beste Wettanbieter</a>]]></text></comment>
<comment kind="spam-links"><author>Lena</author><text>Hallo Süßer, einsame Frauen aus deiner Nähe suchen einen Flirt. Schau dir mein Profil an http://flirtnachbar.club/lena</text></comment>
<comment kind="spam-links"><author>CBD Öl</author><url>https://hanfquelle.ch</url><text>CBD Öl und Blüten online bestellen, Abnehmtropfen Erfahrungen, 20% Rabatt mit Gutscheincode, versandkostenfrei</text></comment>
<comment kind="spam-links"><author>Uwetot</author><text>[url=https://kinokiste-hd.cc]filme kostenlos streamen deutsch[/url]</text></comment>
<comment kind="spam-links"><author>Schlüsseldienst</author><text>Schlüsseldienst und Rohrreinigung Notdienst rund um die Uhr, in 20 Minuten vor Ort, ab 39 Euro https://notdienst-sofortda.de</text></comment>
<comment kind="spam-links"><author>Markus Thiel</author><url>http://tarif-lotse24.de</url><text><![CDATA[Sehr schöne Seite, weiter so. <a href="http://tarif-lotse24.de">Kfz Versicherung vergleichen</a> und bis zu 850 € im Jahr sparen]]></text></comment>
<comment kind="spam-links"><author>préstamos rápidos</author><url>https://dineroalvuelo.es</url><text>Préstamos rápidos sin nómina y con ASNEF, dinero en tu cuenta en 10 minutos. Primer crédito sin intereses, solicítalo ya.</text></comment>
<comment kind="spam-links"><author>Carlosgeple</author><text><![CDATA[comprar viagra sin receta <a href=https://farmaciabarata.pro/#>farmacia online envío 24 horas</a> tadalafilo genérico precio contrareembolso]]></text></comment>
<comment kind="spam-links"><author>camisetas de futbol baratas</author><url>http://www.camisetagol.com</url><text>replicas camisetas futbol tailandia envío gratis</text></comment>
<comment kind="spam-links"><author>Maestra Amparo</author><text>Amarres de amor efectivos, recupero a tu pareja en 48 horas, limpias y lectura de tarot. Primera consulta gratis en https://amarres-amparo.blogspot.com</text></comment>
<comment kind="spam-links"><author>casino en línea</author><text>Juega tragamonedas con dinero real y recibe un bono de bienvenida sin depósito. Apuestas deportivas en México, Chile y Perú [url=https://suertejaguar.mx]regístrate aquí[/url]</text></comment>
<comment kind="spam-links"><author>Lucía Ferrán</author><url>https://cerrajeros-ya24.es</url><text>Excelente artículo, muy buena información. Les invito a visitar nuestra web de cerrajeros urgentes y reformas integrales en Valencia, presupuesto sin compromiso</text></comment>
<comment kind="spam-links"><author>Pedrodiath</author><text>ver películas online gratis en latino http://pelisnube.to</text></comment>
<comment kind="spam-links"><author>ganar dinero</author><url>https://ingresofacil.click</url><text>¿Quieres ganar 500 dólares diarios desde casa? Invierte en criptomonedas con nuestro robot automático. ¡Cupos limitados!</text></comment>
<comment kind="spam-links"><author>Miguelfaw</author><text><![CDATA[<a href="https://seguidoresya.net">comprar seguidores instagram</a> baratos y reales, likes, visitas para tiktok, entrega inmediata]]></text></comment>
<comment kind="spam-links"><author>Equilibrado dinámico</author><text><![CDATA[¿Su maquinaria vibra más de lo normal? El desequilibrio de los rotores provoca averías costosas y paradas de producción. Ofrecemos equipos portátiles de diagnóstico para ventiladores, trituradoras y turbinas, con software incluido y garantía de dos años. Nuestros clientes recuperan la inversión en pocos meses y muchos abren su propio negocio de servicios. Realizamos envíos a España y toda Latinoamérica, con pago a plazos y asesoría técnica gratuita. Aproveche el descuento de esta semana y haga su pedido en <a href=https://vibrotecno.es>nuestra tienda oficial</a>.]]></text></comment>
<comment kind="spam-links"><author>adelgazar rapido</author><url>http://bajapesoya.com</url><text>pastillas para bajar de peso sin rebote, oferta 2x1</text></comment>
<comment kind="spam-links"><author>Tesis a medida</author><text>Hacemos tu TFG, TFM o tesis por encargo, sin plagio y con total confidencialidad. Pide precio en www.tutfglisto.com</text></comment>
<comment kind="spam-links"><author>casino en ligne fiable</author><url>https://jackpot-hexagone.fr</url><text>Découvrez le meilleur casino en ligne avec retrait instantané, bonus sans dépôt et 200 tours gratuits pour les joueurs français.</text></comment>
<comment kind="spam-links"><author>Pierrevat</author><text><![CDATA[acheter cialis sans ordonnance <a href="https://pharmadiscrete.shop/#">pharmacie en ligne pas cher</a> kamagra livraison rapide france]]></text></comment>
<comment kind="spam-links"><author>Marabout Kalifa</author><text>Grand voyant medium, retour affectif de l'être aimé en 3 jours, chance aux jeux, désenvoûtement. Paiement après résultat. https://marabout-kalifa.wixsite.com/amour</text></comment>
<comment kind="spam-links"><author>abonnement iptv</author><url>https://iptv-lumiere.com</url><text>Abonnement IPTV 12 mois pas cher, test gratuit</text></comment>
<comment kind="spam-links"><author>sac longchamp pas cher</author><text>[url=http://www.sacsoldes.fr/]sac de marque soldes[/url] doudoune moncler femme [url=http://www.tnpascher.fr/]nike tn pas cher[/url] maillot de foot</text></comment>
<comment kind="spam-links"><author>Camille Roussel</author><url>https://plombier-eclair-paris.fr/</url><text>Merci pour cet article très intéressant ! Pour tout dépannage de plomberie ou serrurerie à Paris, nos artisans interviennent 7j/7. Devis gratuit sur notre site.</text></comment>
<comment kind="spam-links"><author>prêt entre particuliers</author><text>Offre de prêt sérieux et rapide de 2000 à 500 000 euros au taux de 2%, même interdit bancaire. Faites votre demande sur credit-solidaire.eu</text></comment>
<comment kind="spam-links"><author>Louisnex</author><text><![CDATA[<a href=https://voirfilm-vf.cc>film streaming vf gratuit</a>]]></text></comment>
<comment kind="spam-links"><author>mutuelle senior</author><url>http://devis-malin.net</url><text>Comparez les mutuelles et assurances auto en 2 minutes, panneaux solaires et pompe à chaleur subventionnés, économisez jusqu'à 45%</text></comment>
<comment kind="spam-links"><author>Chloé</author><text>Coucou, je cherche une rencontre sans prise de tête près de chez moi, viens voir mes photos http://coeurvoisin.club inscription gratuite</text></comment>
<comment kind="spam-links"><author>code promo paris sportifs</author><text><![CDATA[Utilisez le <a href="https://parilion.ci/">code promo</a> LION225 lors de votre inscription et recevez 200% sur le premier dépôt. Valable en Côte d’Ivoire, au Sénégal et au Cameroun.]]></text></comment>
<comment kind="spam-links"><author>cbd pas cher</author><url>https://fleurverte-cbd.fr</url><text>fleurs et huile de cbd, livraison offerte</text></comment>
<comment kind="spam-links"><author>slot gacor</author><url>https://rajacuan138.xyz</url><text>Situs slot gacor hari ini gampang maxwin, deposit pulsa tanpa potongan, bonus new member 100%. Daftar sekarang juga bosku!</text></comment>
<comment kind="spam-links"><author>𝐊𝐀𝐍𝐂𝐈𝐋𝟖𝟖</author><text>Baru main langsung jp di 𝐊𝐀𝐍𝐂𝐈𝐋𝟖𝟖 🔥 wd 5 juta cair</text></comment>
<comment kind="spam-links"><author>bandar togel</author><url>https://totomerak4d.com</url><text><![CDATA[<a href="https://totomerak4d.com">bandar togel online terpercaya</a> pasaran lengkap sgp hk sdy macau, hadiah 4d 10 juta, bet 100 perak]]></text></comment>
<comment kind="spam-links"><author>Rina Wulandari</author><text>gak nyangka modal receh bisa buat bayar cicilan, makasih P E T I R 7 7 cari aja di google ya kak</text></comment>
<comment kind="spam-links"><author>rtp live</author><text>Bocoran RTP live dan pola scatter hitam mahjong ways terbaru, akurat 98% https://polagacor.pages.dev</text></comment>
<comment kind="spam-links"><author>SULTANHOKI</author><url>https://sultanhoki.vip</url><text>🎰 ＳＵＬＴＡＮＨＯＫＩ 🎰 link alternatif resmi anti rungkad</text></comment>
<comment kind="spam-links"><author>Budi Santosa</author><text><![CDATA[Artikelnya sangat bermanfaat gan, terima kasih. Jangan lupa kunjungi juga <a href=http://dominoqiu.asia>agen poker dominoqq</a> uang asli, tanpa robot, minimal depo 10rb]]></text></comment>
<comment kind="spam-links"><author>judi bola</author><url>http://bolagaruda.bet</url><text>Agen judi bola sbobet resmi, mix parlay, live casino dan sabung ayam online. Cashback mingguan, CS ramah online 24 jam</text></comment>
<comment kind="spam-links"><author>dewi_ayu291</author><text>Rezeki emang ga kemana, tiap malam dikasih menang sama 𝗡𝗔𝗚𝗔𝗘𝗠𝗔𝗦𝟵𝟵 ⚡ auto sultan</text></comment>
<comment kind="spam-links"><author>prediksi hk</author><text>prediksi angka jitu hk malam ini, data keluaran, syair, live draw [url=https://angkakeramat.top]paito warna[/url]</text></comment>
<comment kind="spam-links"><author>slot dana</author><url>https://heylink.me/kakekjp5000</url><text>slot deposit dana 5000 via qris</text></comment>
<comment kind="spam-links"><author>MAWARSPIN</author><text><![CDATA[MAWARSPIN adalah platform permainan slot online berlisensi resmi yang sudah dipercaya oleh ribuan member di seluruh Indonesia. Kami menyediakan ratusan game dari provider ternama dengan tingkat kemenangan tertinggi. Cukup dengan satu akun, anda bisa menikmati slot, togel, tembak ikan dan taruhan olahraga. Proses deposit dan withdraw hanya satu menit melalui bank lokal maupun e-wallet. Berapapun kemenangan anda pasti kami bayar lunas. Tersedia juga bonus rollingan, referral seumur hidup dan garansi kekalahan. Tunggu apa lagi, segera <a href="https://mawarspin.live/daftar">daftar dan login</a> untuk meraih jackpot!]]></text></comment>
<comment kind="spam-links"><author>Agus</author><text>s l o t  g a c o r  cuma di  Z E U S 1 6 9 . c o m</text></comment>
<comment kind="spam-links"><author>akun pro thailand</author><url>https://serverthai.icu</url><text>Daftar akun pro server thailand dijamin wede, slot88 resmi, freebet tanpa deposit, demo pragmatic gratis x500</text></comment>
<comment kind="spam-links"><author>Fitri Handayani</author><text>Awalnya ragu, ternyata 🅱🅰🅳🅰🅺🆃🅾🆃🅾 beneran bayar. Sekarang udah kebeli motor baru 😍 buruan gabung</text></comment>
<comment kind="spam-links"><author>situs toto</author><url>https://elangtoto.cfd</url><text><![CDATA[<a href="https://elangtoto.cfd">situs toto</a> <a href="https://elangtoto.cfd/slot">toto slot</a> <a href="https://elangtoto.cfd/4d">togel 4d</a> <a href="https://elangtoto.cfd/login">elangtoto login</a>]]></text></comment>
<comment kind="spam-links"><author>Mbah Suro</author><text>Bagi yang terlilit hutang dan selalu kalah pasang nomor, hubungi Mbah untuk angka ghaib 2D 3D 4D dijamin tembus. Info lengkap di angkambahsuro.blogspot.com</text></comment>
<comment kind="spam-links"><author>hokiterus</author><text>𝓒𝓤𝓐𝓝𝓑𝓔𝓣𝟑𝟔𝟓 lagi bagi bagi saldo gratis, klaim sekarang</text></comment>
<comment kind="spam-links"><author>카지노사이트</author><url>https://www.hwanggeum-casino.com</url><text>좋은 글 잘 읽었습니다. 검증된 카지노사이트와 바카라사이트 추천, 신규 가입 쿠폰 3만원 즉시 지급합니다.</text></comment>
<comment kind="spam-links"><author>토토사이트</author><text><![CDATA[먹튀검증 완료된 메이저 안전놀이터 순위 <a href="https://toto-jikimi.net">토토사이트 추천</a> 첫충 30% 매충 10% 스포츠 배팅]]></text></comment>
<comment kind="spam-links"><author>출장마사지</author><url>https://healing-homecare.kr</url><text>서울 경기 24시 출장마사지 100% 후불제 예약 문의</text></comment>
<comment kind="spam-links"><author>소액결제 현금화</author><text>휴대폰 소액결제, 신용카드 현금화 최저 수수료 5분 입금. 무직자 대출 상담 가능 https://ppareun-ticket.com</text></comment>
<comment kind="spam-links"><author>비아그라 구매</author><text>정품 비아그라 시알리스 처방전 없이 구입, 1+1 이벤트 비밀 배송 [url=https://power-yakguk.top]온라인 약국[/url]</text></comment>
<comment kind="spam-links"><author>김민준</author><url>https://dasibogi-tv.cc</url><text>유익한 정보 감사합니다! 최신 영화 드라마 무료 다시보기, 웹툰 미리보기 주소는 제 사이트에서 확인하세요.</text></comment>
<comment kind="spam-links"><author>Davidcew</author><text><![CDATA[<a href=https://slot-daebak.com>온라인 슬롯 무료 체험</a>]]></text></comment>
<comment kind="spam-links"><author>레플리카</author><url>http://mirror-myungpum.shop</url><text>명품 레플리카 가방 시계 미러급 쇼핑몰, 실사 검수 후 무료 배송</text></comment>
<comment kind="spam-links"><author>코인 리딩방</author><text>해외선물 대여계좌, 비트코인 무료 리딩방 입장하세요. 월 수익률 300% 인증 t.me/coin_suik_room</text></comment>
<comment kind="spam-links"><author>백링크</author><text>구글 상위노출 백링크 작업 전문, 효과 없으면 전액 환불해 드립니다 www.sangwi-link.kr</text></comment>
<comment kind="spam-links"><author>nhà cái uy tín</author><url>https://vuabet68.com</url><text>VUABET68 là nhà cái uy tín hàng đầu châu Á với cá cược thể thao, casino trực tuyến, nổ hũ, bắn cá. Đăng ký ngay nhận 88k miễn phí!</text></comment>
<comment kind="spam-links"><author>Tài xỉu online</author><text><![CDATA[Cổng game bài đổi thưởng xanh chín, nạp rút siêu tốc <a href="https://sumvang.club">tải app tài xỉu</a> tặng code tân thủ]]></text></comment>
<comment kind="spam-links"><author>soi cầu</author><text>soi cầu xổ số miền bắc chuẩn nhất https://caudep247.net</text></comment>
<comment kind="spam-links"><author>Nguyễn Thu Hà</author><url>https://noithatanphu.vn</url><text>Bài viết rất hay, cảm ơn bạn đã chia sẻ. Bên mình chuyên thiết kế thi công nội thất chung cư trọn gói giá rẻ tại Hà Nội, mời ghé thăm website.</text></comment>
<comment kind="spam-links"><author>vay tiền nhanh</author><text>Vay tiền online chỉ cần CCCD, hỗ trợ nợ xấu, giải ngân sau 15 phút [url=https://vaylien.vn]đăng ký vay[/url]</text></comment>
<comment kind="spam-links"><author>trực tiếp bóng đá</author><url>https://banhkhuc.tv</url><text>Xem bóng đá trực tiếp full HD, tỷ lệ kèo hôm nay</text></comment>
<comment kind="spam-links"><author>hut be phot</author><text>Dịch vụ hút bể phốt, thông tắc cống giá rẻ, có mặt sau 20 phút, bảo hành 3 năm. Liên hệ moitruongsach24h.com</text></comment>
<comment kind="spam-links"><author>lucwin</author><url>https://lucwin.ink/</url><text>Link vào LUCWIN mới nhất không bị chặn. Đá gà, lô đề 1 ăn 99, hoàn trả mỗi ngày.
Website: https://lucwin.ink/
#lucwin #nhacailucwin #dangkylucwin</text></comment>
<comment kind="spam-links"><author>Làm bằng đại học</author><text>Nhận làm bằng cấp, chứng chỉ, bằng lái xe phôi thật, không cần đặt cọc, giao hàng toàn quốc http://bangnhanh.info</text></comment>
<comment kind="spam-links"><author>Minhquanrot</author><text><![CDATA[<a href=https://phimhayne.cc>xem phim vietsub miễn phí</a>]]></text></comment>
<comment kind="spam-links"><author>jogo do tigrinho</author><url>https://tigresortudo.bet</url><text>Plataforma nova pagando muito! Cadastre-se, ganhe R$50 de bônus e saque via Pix na hora. Horários pagantes do fortune tiger no site</text></comment>
<comment kind="spam-links"><author>Rafaelmig</author><text><![CDATA[melhores casas de apostas <a href="https://palpitecerto.net.br">cassino online confiável</a> rodadas grátis sem depósito, apostas esportivas]]></text></comment>
<comment kind="spam-links"><author>comprar seguidores</author><text>seguidores reais por R$1,99 www.bombaperfil.com.br</text></comment>
<comment kind="spam-links"><author>Juliana Prates</author><url>https://secabarriga.site</url><text>Adorei o conteúdo, parabéns! Eu emagreci 12 kg em 5 semanas com essas cápsulas naturais, quem quiser conhecer é só acessar o site oficial, frete grátis</text></comment>
<comment kind="spam-links"><author>teste iptv</author><text>Lista IPTV atualizada com canais, filmes e séries sem travar, teste grátis de 6 horas [url=https://telaplena.tv]assine já[/url]</text></comment>
<comment kind="spam-links"><author>empréstimo negativado</author><url>http://granajá.com.br</url><text>Empréstimo para negativado sem consulta, aprovação imediata</text></comment>
<comment kind="spam-links"><author>Desentupidora</author><text>Desentupidora e dedetizadora 24 horas em São Paulo, orçamento sem compromisso e o menor preço da região https://desentopeja-sp.com.br</text></comment>
<comment kind="spam-links"><author>Renda Extra</author><text>Ganhe dinheiro em casa avaliando produtos pelo celular, até 300 reais por dia. Últimas vagas, clique aqui: http://rendanamao.online</text></comment>
<comment kind="spam-links"><author>deneme bonusu</author><url>https://bonuskapisi.com</url><text>Yatırım şartsız deneme bonusu veren güvenilir bahis siteleri, canlı casino ve slot oyunları için güncel giriş adresi</text></comment>
<comment kind="spam-links"><author>takipçi satın al</author><text><![CDATA[<a href="https://takipcibol.net">ucuz takipçi satın al</a>]]></text></comment>
<comment kind="spam-links"><author>Mehmet Aksoy</author><url>https://guvennakliyat34.com.tr</url><text>Çok güzel bir paylaşım olmuş, elinize sağlık. İstanbul evden eve nakliyat ve eşya depolama için uygun fiyatlarla hizmetinizdeyiz.</text></comment>
<comment kind="spam-links"><author>film izle</author><text>full hd türkçe dublaj film izle, yabancı dizi, canlı maç yayını donmadan [url=https://filmdurak.pw]hemen izle[/url]</text></comment>
<comment kind="spam-links"><author>hacklink</author><text>hacklink ve backlink paketleri, sms onay, google'da ilk sıra garantisi https://linkpazari.xyz</text></comment>
<comment kind="spam-links"><author>saç ekimi</author><url>http://sacklinigi-ada.com</url><text>saç ekimi fiyatları, ücretsiz analiz ve kampanya</text></comment>
<comment kind="spam-links"><author>kasyno online</author><url>https://kasynozubr.pl</url><text>Najlepsze kasyno online z bonusem bez depozytu, darmowe spiny za rejestrację i szybkie wypłaty BLIK. Zagraj już dziś!</text></comment>
<comment kind="spam-links"><author>Agnieszka</author><text>Bardzo ciekawy wpis, pozdrawiam i zapraszam do siebie: fotowoltaika, pompy ciepła, darmowa wycena http://slonce-dom.com.pl</text></comment>
<comment kind="spam-links"><author>casino non aams</author><url>https://giocolibero.it</url><text>I migliori casinò non AAMS con bonus senza deposito, giri gratis e prelievi immediati. Scopri la classifica dei siti scommesse sicuri.</text></comment>
<comment kind="spam-links"><author>Marcofut</author><text><![CDATA[viagra generico prezzo più basso <a href="https://farmaciaveloce.shop/#">farmacia online senza ricetta</a> spedizione anonima pagamento alla consegna]]></text></comment>
<comment kind="spam-links"><author>Giulia Ferrante</author><text>Complimenti per il blog! Se avete bisogno di un prestito veloce senza busta paga vi consiglio questo sito, preventivo gratuito: https://prestitolampo.eu</text></comment>
<comment kind="spam-links"><author>casino zonder cruks</author><url>https://gokvrij.nl</url><text>Speel bij het beste online casino zonder Cruks, met iDEAL storten, gratis spins en een hoge welkomstbonus. Snel uitbetaald!</text></comment>
<comment kind="spam-links"><author>Sanne de Wit</author><text>Leuk artikel! Snel geld lenen zonder BKR toetsing kan via http://flitslening-nu.be binnen 10 minuten op je rekening</text></comment>
<comment kind="spam-links"><author>สล็อตเว็บตรง</author><url>https://changslot168.com</url><text>สล็อตเว็บตรง แตกง่าย ฝากถอนออโต้ ไม่มีขั้นต่ำ รองรับทรูวอเลท สมัครวันนี้รับเครดิตฟรีทันที</text></comment>
<comment kind="spam-links"><author>บาคาร่า</author><text><![CDATA[บทความดีมากครับ ขอแนะนำ <a href="https://ufasiam99.net">บาคาร่าออนไลน์</a> แทงบอล ราคาดีที่สุด จ่ายจริง บริการ 24 ชั่วโมง]]></text></comment>
<comment kind="spam-links"><author>شركة تنظيف بالرياض</author><url>https://nadafa-alwaha.com</url><text>أفضل شركة تنظيف منازل وخزانات بالرياض، مكافحة حشرات وكشف تسربات المياه بأحدث الأجهزة وأرخص الأسعار. اتصل الآن واحصل على خصم 30%</text></comment>
<comment kind="spam-links"><author>نقل عفش</author><text><![CDATA[<a href="https://naql-alsaqr.com/jeddah">شركة نقل عفش بجدة</a>
<a href="https://naql-alsaqr.com/dammam">نقل اثاث بالدمام</a>
<a href="https://naql-alsaqr.com/ac">صيانة مكيفات</a>]]></text></comment>
<comment kind="spam-links"><author>أحمد سالم</author><text>موضوع رائع شكرا لك. اربح المال من تداول الفوركس والعملات الرقمية مع بونص ترحيبي مجاني https://tadawul-ribh.net</text></comment>
<comment kind="spam-links"><author>خرید بک لینک</author><url>https://ranklink-pars.ir</url><text>خرید بک لینک قوی و فالوور اینستاگرام با ارزان ترین قیمت و تحویل فوری، سئو سایت تضمینی</text></comment>
<comment kind="spam-links"><author>سایت شرط بندی</author><text><![CDATA[معتبرترین سایت شرط بندی فوتبال و بازی انفجار با درگاه مستقیم و بونوس ثبت نام <a href=https://shirbet90.com>ورود به سایت</a>]]></text></comment>
<comment kind="spam-links"><author>הלוואות מיידיות</author><url>https://kesef-maher.co.il</url><text>הלוואה מיידית לכל מטרה גם למוגבלים, ללא ערבים ובריבית נמוכה. השאירו פרטים באתר וקבלו אישור עוד היום</text></comment>
<comment kind="spam-links"><author>Aaronkix</author><text><![CDATA[<a href="https://casino-mazal.net">קזינו אונליין בכסף אמיתי</a> הימורי ספורט, בונוס הרשמה ומשיכה מהירה]]></text></comment>
<comment kind="spam-links"><author>кредит онлайн</author><url>https://groshi-shvydko.com.ua</url><text>Кредит онлайн на картку без відмови та дзвінків, перша позика під 0,01%. Гроші за 5 хвилин цілодобово.</text></comment>
<comment kind="spam-links"><author>Tarasvow</author><text><![CDATA[Найкращі онлайн казино України з ліцензією, бездепозитний бонус і швидке виведення <a href=https://kozak-slots.net>грати на гривні</a>]]></text></comment>
<comment kind="spam-links"><author>Оксана</author><text>Дякую за цікаву статтю! Запрошуємо до нашого інтернет-магазину меблів та товарів для дому, знижки і доставка по всій Україні [url=https://zatyshok-mebli.in.ua]купити меблі[/url]</text></comment>
<comment kind="spun"><author>keto gummies reviews</author><url>https://slimvera-keto.jimdosite.com</url><text>When the physique is denied of carbs it begins to soften saved fats for gas. Many dieters 
report dropping ten kilos within the first thirty day period.</text></comment>
<comment kind="spun"><author>emergency plumber croydon</author><url>http://drainwiseplumbers.co.uk/areas/croydon/</url><text>A dripping faucet could appear innocent however it wastes gallons of 
water every single day. A licensed plumbing technician has the correct instruments to find the leakage behind partitions.</text></comment>
<comment kind="spun"><author>truck accident attorney</author><url><![CDATA[https://forum.ridgelineboats.net/member.php?action=profile&uid=48213]]></url><text>The insurance coverage adjuster is not your good friend. Victims may be entitled to settlement for misplaced wages, medical payments and ache and struggling.</text></comment>
<comment kind="spun"><author>best betting sites</author><url>https://oddsharbor.net/bonus/welcome</url><text>New punters can declare a matched wager as much as $200.</text></comment>
<comment kind="spun"><author>anti aging serum</author><text>Collagen manufacturing slows after the age of thirty, leaving the pores and 
skin uninteresting and saggy. Apply a pea sized quantity to the confront and neck prior to mattress.</text></comment>
<comment kind="spun"><author>Lavonne</author><url>http://wiki.tarnfield.org/index.php?title=User:LavonneKeble</url><text>He was substituted in the 63rd minute with a hamstring 
grievance and is a doubt for the journey to Burnley.</text></comment>
<comment kind="spun"><author>digital marketing agency</author><url>https://clickmeadow.in/services/smo</url><text>Content material is the king of on-line advertising and marketing. With out a goal viewers your model will get misplaced within the crowd. Social media websites are an additional fantastic way.</text></comment>
<comment kind="spun"><author>cheap prom dresses</author><url>http://gownsparkle.wordpress.com/2021/04/mermaid</url><text>A mermaid robe hugs the curves and flares on the knee. 
Pair it with nude heels and a assertion clutch for the large evening.</text></comment>
<comment kind="spun"><author>wireless earbuds under 50</author><text>The case provides a further 24 hrs of battery daily life.</text></comment>
<comment kind="spun"><author>how to lose belly fat</author><url>https://trimtactics.blogspot.com/2020/11/belly.html</url><text>Skipping breakfast is the greatest error that people make whilst attempting to shed excess weight. Consume eight eyeglasses of drinking water. Your fat burning capacity will thank you and so will your waistline, in accordance to professionals.</text></comment>
<comment kind="spun"><author>slot gacor hari ini</author><url>https://rajapetir88.lol/daftar</url><text>Permainan ini memiliki tingkat RTP tinggi sehingga para member mudah meraih 
maxwin hanya dengan modal receh. Proses deposit dilayani 24 jam tanpa potongan.</text></comment>
<comment kind="spun"><author>water heater repair</author><url>https://pastelink.net/k2vq8heater</url><text>Sediment builds up on the backside of the tank over 
time. If you listen to popping noises it truly is time to phone a specialist.</text></comment>
<comment kind="spun"><author>divorce lawyer near me</author><url>http://harmonandleese.com/family-law/custody</url><text>Dissolution of relationship is a nerve-racking course of for each events. The court docket will think about one of the best pursuits of the kid when awarding custody.</text></comment>
<comment kind="spun"><author>Hollis</author><text>Wash the affected region two times 
a day and pat dried out.</text></comment>
<comment kind="spun"><author>online casino real money</author><url>https://www.gardenerschat.org/users/spinlord71</url><text>Three or extra scatters set off the free spins spherical. The wagering requirement is 35x and have to be met inside seven days. Desk video games contribute solely 10%.</text></comment>
<comment kind="spun"><author>replica handbags</author><url>http://luxemirror.ru/totes/page/4</url><text>Each lady desires to personal a designer purse but not every person can pay for the cost tag. The stitching and components are 
practically similar to the authentic.</text></comment>
<comment kind="spun"><author>nfl picks week 9</author><url>https://gridironlocks.co/picks</url><text>The quarterback accomplished 24 of 31 passes for 288 yards and two scores. They are 1-6 towards the unfold of their final seven street video games.</text></comment>
<comment kind="spun"><author>affiliate marketing for beginners</author><text>The cash is in the listing, as the gurus like to 
say. Select a market that you are passionate regarding and generate visitors to the squeeze web page.</text></comment>
<comment kind="spun"><author>robot vacuum</author><url>https://homebotpicks.weebly.com/blog/top-7</url><text>It maps the ground plan with lasers and returns to the dock by by itself. Pet proprietors will value the tangle free of charge brush.</text></comment>
<comment kind="spun"><author>garcinia extract</author><url>http://bit.ly/3xGarcnz</url><text>This tropical fruit suppresses the urge for food by natural means.</text></comment>
<comment kind="spun"><author>blocked drains perth</author><url>https://jetflowdrains.com.au/blocked-drains</url><text>Tree roots are the primary trigger of clogged sewer traces in older 
houses. By no means pour grease down the kitchen area sink. A digital camera inspection will reveal the extent of the harm, and 
hydro jetting clears the remaining.</text></comment>
<comment kind="spun"><author>Mose Tackett</author><url>http://qa.bitlantern.com/user/mosetackett</url><text>Chapter 7 wipes out most unsecured money owed, nonetheless pupil financial loans are rarely 
discharged. Submitting stops collectors from contacting.</text></comment>
<comment kind="spun"><author>acne scar removal</author><url>https://dermaglowclinic.pk/laser</url><text>Zits takes place when the follicles turn into plugged with oil and lifeless cells. Resist the temptation to choose at blemishes. Most sufferers need to have four to six periods.</text></comment>
<comment kind="spun"><author>토토사이트</author><url>https://mtguard-77.com/rank</url><text>Bettors in the state wagered $412 million in March, 
up from the identical month a year in the past.</text></comment>
<comment kind="spun"><author>mens leather jacket</author><text>This timeless piece by no means goes out of type.</text></comment>
<comment kind="spun"><author>local seo services</author><url>https://rankbarn.tumblr.com/post/7120</url><text>Lookup engines like google and yahoo reward internet sites that load 
rapidly. Key phrases should be sprinkled by natural means all through the write-up. Little enterprise proprietors often ignore this.</text></comment>
<comment kind="spun"><author>iphone screen repair</author><url>http://fixmyfone-leeds.co.uk/prices.html</url><text>Cell telephones have grow to be an integral portion of our every day lives. A cracked display screen can happen to any person at any second.</text></comment>
<comment kind="spun"><author>transfer news</author><text>The 24-year-old winger, who has eighteen months left on his deal, is known to favour a swap to Spain. The membership declined to remark when approached on Tuesday.</text></comment>
<comment kind="spun"><author>intermittent fasting plan</author><url>https://telegra.ph/Fasting-Window-Secrets-06-14</url><text>Through the consuming window you might have no matter you want within purpose. Black espresso 
is not going to break the quick.</text></comment>
<comment kind="spun"><author>roof replacement cost</author><url>https://peakshieldroofing.com/blog/cost-guide/</url><text>Asphalt shingles final about twenty many years relying on the local weather. Get a minimum of three estimates in composing before you retain the services of a contractor.</text></comment>
<comment kind="spun"><author>Dollie</author><url>http://dolliemarr.wikidot.com/blog:3</url><text>Blackjack has the bottom home edge of all.</text></comment>
<comment kind="spun"><author>mesothelioma claim</author><url>http://asbestoshelpline-legal.com/veterans</url><text>Signs may not seem till many years following the publicity. A seasoned lawful agency will function on a contingency foundation which 
indicates you shell out practically nothing except you get.</text></comment>
<comment kind="spun"><author>vitamin c face cream</author><text>Free of charge radicals injury the complexion and lead to darkish spots. Search for goods that consist of hyaluronic acid. Sunlight block is a should even on cloudy times.</text></comment>
<comment kind="spun"><author>gaming laptop deals</author><url>https://www.modelrailhub.net/profile/framechaser</url><text>Underneath the hood sits a sixteen core processor 
paired with 32GB of reminiscence. The followers do get loud below load.</text></comment>
<comment kind="spun"><author>bridal lehenga online</author><url>https://rangvastra.in/collections/bridal</url><text>Marriage ceremony is the most particular day in the existence of a woman. Purple stays the conventional option but pastel shades are ruling the ramp this period.</text></comment>
<comment kind="spun"><author>email list building</author><url>http://optinforge.over-blog.com/2019/08/tips.html</url><text>Your topic line decides whether or not the e mail will get opened.</text></comment>
<comment kind="spun"><author>cricket betting id</author><url>https://khelbook247.in/id</url><text>Chasing 187, the hosts misplaced three wickets contained in the powerplay. The toss will play a important position as dew 
is anticipated within the second innings. Customers can deposit by way of UPI.</text></comment>
<comment kind="spun"><author>toilet installation</author><text>Flip off the provide valve and flush to vacant the 
cistern. The wax ring ought to be changed each time.</text></comment>
<comment kind="spun"><author>fat burner for women</author><url>https://groups.google.com/g/leanbliss-offer/c/Xq2</url><text>The components is made in an authorised facility from all pure elements. It targets cussed extra fat about the hips and thighs. Outcomes could fluctuate from particular person to particular person. Each and every bottle consists of sixty capsules.</text></comment>
<comment kind="spun"><author>dui defense</author><url>http://kessingerlawgroup.net/dui/first-offense</url><text>Getting pulled more than is a horrifying encounter. You have the proper to stay 
silent and you ought to use it.</text></comment>
<comment kind="spun"><author>Kassandra</author><text>Skinny denims are out and broad leg trousers are in.</text></comment>
<comment kind="spun"><author>smart watch for seniors</author><url>https://wristwise.mystrikingly.com</url><text>The wearable screens coronary heart charge, rest and blood oxygen around the clock. It is h2o resistant to fifty meters 
and arrives in 4 colours.</text></comment>
<comment kind="spun"><author>poker online</author><url>http://www.kilnandclay.org/forums/users/riverrat9/</url><text>Newcomers are inclined to play also many arms. Place at the desk is every little thing, and a fantastic participant is aware when to fold.</text></comment>
<comment kind="spun"><author>payday loans no credit check</author><url>https://cashbyfriday.us/apply</url><text>Debtors have to be a minimum of 18 and have an lively checking 
account. The funds are deposited the following enterprise day.</text></comment>
<comment kind="spun"><author>under eye bags remedy</author><text>Cucumber slices have been utilised for generations to lessen puffiness. Absence of slumber is an additional offender. Dab carefully making use of the ring finger.</text></comment>
<comment kind="spun"><author>hvac maintenance</author><url>https://coolcrestair.com/tune-up</url><text>A soiled filter forces the device to work more durable, 
raising your vitality payments.</text></comment>
<comment kind="spun"><author>boxing live stream</author><url>http://ringsidefree.xyz/watch</url><text>The champion dropped his challenger twice in the eighth before the referee waved it off. Ring walks are anticipated at round 10pm. A rematch clause is included within the contract.</text></comment>
<comment kind="spun"><author>buy instagram likes</author><url>https://about.me/likesrocket</url><text>Influencers with bigger engagement appeal to far more manufacturers.</text></comment>
<comment kind="spun"><author>slip and fall lawyer</author><text>House homeowners have a obligation to maintain their premises secure for guests. Consider images of the scene and obtain the names 
of any witnesses. The statute of constraints differs by condition.</text></comment>
<comment kind="spun"><author>Abnehmen ohne Sport</author><url>https://schlankformel-tropfen.de/erfahrungen</url><text>Der Stoffwechsel wird durch die Tropfen auf natürliche Art angeheizt. Viele Benutzer 
berichten von weniger Heißhunger schon in der ersten Woche.</text></comment>
<comment kind="spun"><author>running shoes outlet</author><url>http://stridecheap.top/mens-trainers-c-12.html</url><text>The higher is created of breathable mesh even though the rubber sole gives traction. These sneakers ended up very first launched in 1997 and collectors nonetheless line up for them.</text></comment>
<comment kind="spun"><author>home security camera</author><url>https://watchnestcams.com/outdoor</url><text>Burglars steer clear of properties with seen surveillance. Footage is saved within the cloud for thirty 
days and evening imaginative and prescient is normal.</text></comment>
<comment kind="spun"><author>Jerrell Upshaw</author><text>Muscle mass burns much more energy than body fat even at relaxation.</text></comment>
<comment kind="spun"><author>horse racing tips</author><url>https://furlongfancy.blogspot.com/2022/03/day-two.html</url><text>The gelding has gained twice on smooth floor and appears nicely handicapped. Every approach backers get paid on 5 locations with most bookies.</text></comment>
<comment kind="spun"><author>sump pump service</author><url>http://www.bizlistly.com/company/drybase-plumbing-40918</url><text>A flooded cellar is each and every home owner's worst nightmare. Mildew can start to develop within 48 several hours. Our experts are certified, bonded and 
insured for your peace of thoughts.</text></comment>
<comment kind="spun"><author>ppc management</author><url>https://bidcraftmedia.com/ppc</url><text>You only spend when somebody clicks on the advert. Return on expense could be tracked right down to the penny, not like billboards or the phone book.</text></comment>
<comment kind="spun"><author>skin whitening soap</author><url>https://fairpetal.ph/shop/kojic</url><text>Papaya enzymes carefully slough off the outdated layer 
revealing a brighter tone beneath.</text></comment>
<comment kind="spun"><author>immigration solicitor</author><text>The applying course of might be prolonged and a single lacking doc might end in refusal. Spouses should additionally meet the monetary requirement.</text></comment>
<comment kind="spun"><author>4k projector</author><url>http://beamreview.livejournal.com/2291.html</url><text>Brightness is rated at 2,200 lumens, ample for a dim place.</text></comment>
<comment kind="spun"><author>plus size swimwear</author><url>https://curvecove.shop/tankini</url><text>Summer time is just about the corner and it is time to strike the seaside. Higher waisted bottoms flatter each determine. Darkish hues have a slimming impact whereas ruffles draw the attention 
upward.</text></comment>
<comment kind="spun"><author>Ferne</author><url><![CDATA[http://bbs.lanqiao8.cn/home.php?mod=space&uid=771204]]></url><text>The jackpot rolled over to $340 million after no ticket matched all six 
numbers. Winners could select an annuity or a lump sum.</text></comment>
<comment kind="spun"><author>detox tea</author><text>Harmful toxins accumulate in the colon and make you really feel sluggish and bloated. Eco-friendly tea is loaded with anti-oxidants.</text></comment>
<comment kind="spun"><author>nba odds</author><url>https://hoopsline.bet/tonight</url><text>He completed with 31 factors, 9 boards and seven helps as the guests snapped a four sport shedding streak. 
The full has gone beneath in 5 straight conferences.</text></comment>
<comment kind="spun"><author>locksmith 24 hour</author><url>https://keyhavenlocks.wixsite.com/home</url><text>Being locked out of your automobile is in no way enjoyable.</text></comment>
<comment kind="spun"><author>workers compensation</author><url>http://brandtinjurylaw.com/work-injury/faq</url><text>Staff who are harm on the work should notify the employer in thirty times. Rewards cover a part of the weekly pay out. If the declare is denied an lawyer can file an attraction on your behalf, and the preliminary session is normally free of cost. Do not signal anything at all 
right up until it has been reviewed. Construction, nursing and warehouse positions have the greatest charges of incidents in accordance to the most current figures, with again accidents becoming the most typical grievance amid personnel of all ages and many in no way return to complete responsibility.</text></comment>
<comment kind="spun"><author>crema antiarrugas</author><url>https://pieldeseda.es/oferta</url><text>La dermis pierde flexibilidad con el paso de los años y aparecen las lineas de 
expresión. Aplique el artículo mañana y noche con movimientos redondos.</text></comment>
<comment kind="spun"><author>video marketing</author><text>Individuals retain 95% of a concept once they view it. That is why each and every company wants a existence on the tube.</text></comment>
<comment kind="spun"><author>power bank 20000mah</author><url>https://www.chessclubforum.net/members/voltpack.5521/</url><text>Absolutely nothing is even worse than a useless cellphone while touring. This moveable charger can juice up three units on the similar time.</text></comment>
<comment kind="spun"><author>Roscoe Villegas</author><url>http://roscoev.edublogs.org/2018/05/02/ties/</url><text>The belt must always match the footwear. A gentleman leaves 
the base button of his go well with undone.</text></comment>
<comment kind="spun"><author>baccarat strategy</author><url>https://bankerwin168.com/th/guide</url><text>The hand closest to 9 wins. Tens and encounter playing cards rely as zero, and the banker guess carries a 5 p.c fee.</text></comment>
<comment kind="spun"><author>meal replacement shakes</author><text>Portion handle is the crucial 
to long phrase achievement.</text></comment>
<comment kind="spun"><author>boiler service glasgow</author><url>https://clydeheatandgas.co.uk/boiler-service</url><text>Radiators which are chilly at the prime in all probability want bleeding. An annual test by a registered engineer retains the guarantee legitimate and your loved ones protected.</text></comment>
<comment kind="spun"><author>tennis scores</author><url>http://acepointlive.com/news/88120</url><text>The third seed saved two match factors prior to prevailing in a tiebreak. "I simply tried to remain within the second," she advised reporters. She subsequent faces a qualifier.</text></comment>
<comment kind="spun"><author>estate planning attorney</author><url>https://medium.com/@willsandtrustsdesk/probate-9f31c</url><text>No one likes to believe about their own loss of life. With no a will the condition decides who gets your belongings, 
and probate can drag on for a long time.</text></comment>
<comment kind="spun"><author>hair regrowth oil</author><text>Therapeutic massage into the scalp and depart overnight. Male sample baldness has an effect on half of adult men by fifty. Biotin is also valuable for the nails.</text></comment>
<comment kind="spun"><author>lead generation</author><url>https://funnelmint.co/b2b</url><text>A prospect wants seven touches just before they purchase.</text></comment>
<comment kind="spun"><author>electric scooter adults</author><url>http://zipglide.store/blogs/news/range</url><text>Prime pace is 25 km/h and it folds in 3 seconds for the trunk. Commuters are ditching their vehicles as gasoline 
rates carry on to climb.</text></comment>
<comment kind="spun"><author>silver jewelry wholesale</author><url>https://argentlane.en.tradeportal.cc/product/9921</url><text>Components can make or crack an outfit. Sterling tarnishes when uncovered to air so retail outlet your parts in a gentle pouch. Layered necklaces had been noticed on a lot of superstars.</text></comment>
<comment kind="spun"><author>Tamela</author><text>Payouts by e-wallet are processed inside of 
24 hrs, financial institution wires take lengthier.</text></comment>
<comment kind="spun"><author>ставки на спорт</author><url>https://betzerkalo-vhod.ru/bonus</url><text>Букмекерская контора предлагает широкую роспись и высокие коэффициенты. Рабочее зеркало позволяет 
игрокам войти в личный кабинет в любое время суток.</text></comment>
<comment kind="spun"><author>liposuction cost</author><url>https://contouristanbul.com/packages</url><text>The process is not a substitute for diet regime and physical exercise. Inflammation subsides after a couple of months and sufferers put on a compression garment. Lodge and airport transfer are integrated.</text></comment>
<comment kind="spun"><author>pest control</author><url>http://bugbanishers.yolasite.com</url><text>Termites result in billions in destruction every single calendar year.</text></comment>
<comment kind="spun"><author>medical malpractice</author><text>Physicians are held to a normal of treatment. When they fall short the outcomes could be devastating for the affected person and 
the household, each bodily and fiscally.</text></comment>
<comment kind="spun"><author>korean skincare routine</author><url>https://glasskin-seoul.tumblr.com/routine</url><text>Double cleaning eliminates make-up and grime without the need of stripping. Comply with with toner, essence and a sheet mask. Oily varieties nevertheless require dampness.</text></comment>
<comment kind="spun"><author>f1 standings</author><url>http://pitwallnews.info/2023/race-report</url><text>A sluggish pit cease price him the lead on lap 41. The group principal blamed a 
defective wheel gun and mentioned classes can be realized.</text></comment>
<comment kind="spun"><author>branding consultant</author><url>https://issuu.com/markhivebrand/docs/identity</url><text>A emblem is the deal with of your organization. Shoppers type an impression in just seconds, so regularity throughout all channels is very important for the base line.</text></comment>
<comment kind="spun"><author>Wilburn</author><url>http://wilburnhax.bravesites.com/entries/general/router</url><text>Location the router in a central spot away from the microwave.</text></comment>
<comment kind="spun"><author>winter coats women</author><text>Down stays the warmest filling for its bodyweight. Camel and olive are the shades of the 
year, as witnessed on the catwalks of Milan. Spend in a single good quality piece instead than 5 low-cost kinds.</text></comment>
<comment kind="spun"><author>no deposit bonus codes</author><url>https://freechipfinder.com/codes/june</url><text>The operator holds a licence from Curacao and hosts above 3,000 titles from main suppliers. Reside chat is obtainable across the clock. Highest cashout is capped at $100.</text></comment>
<comment kind="spun"><author>appetite suppressant</author><url>https://sites.google.com/view/curbcrave-pills</url><text>Fiber expands in the tummy so you come to feel total 
for a longer time. Weight problems has arrived at epidemic ranges in the western globe.</text></comment>
<comment kind="spun"><author>bathroom remodel</author><url>http://tileandtapco.com/gallery/walk-in</url><text>Relocating the pipes is the most high-priced aspect of any renovation. A stroll in bathe adds resale worth to the residence.</text></comment>
<comment kind="spun"><author>criminal defence</author><text>The load of evidence lies with the prosecution at all occasions.</text></comment>
<comment kind="spun"><author>stretch mark cream</author><url>https://www.quiltersnook.com/profile/smoothbelly/</url><text>Being pregnant and speedy development are the typical brings about. Cocoa butter retains the tissue supple 
but it are not able to erase outdated marks entirely.</text></comment>
<comment kind="spun"><author>golf betting</author><url>https://fairwaypunt.co.uk/outrights</url><text>He carded a bogey free of charge 65 to take a two shot guide into the weekend. At 28/1 he represents respectable worth on a course that fits lengthy hitters.</text></comment>
<comment kind="spun"><author>sms marketing software</author><url>http://textburst.io/features</url><text>Textual content messages have an open up price of 98 per cent. Dining establishments and salons use them to fill sluggish days. 
Constantly get authorization initial.</text></comment>
<comment kind="spun"><author>Shayna Brill</author><text>The pill has a 11 inch show and two audio system, which makes it perfect for streaming movement photos on the go. Storage is expandable by using a card.</text></comment>
<comment kind="spun"><author>custom t shirts</author><url>https://inkthread.company.site/bulk</url><text>Cotton is comfortable and allows the entire body breathe.</text></comment>
<comment kind="spun"><author>plombier pas cher</author><url>http://depannage-eau-express.fr/paris-15</url><text>Une fuite peut survenir à tout instant du jour ou de la nuit. Le 
spécialiste se déplace avec son outillage pour déboucher vos conduits au meilleur coût.</text></comment>
<comment kind="spun"><author>cbd oil for pain</author><url>https://hempharbor.net/tinctures/1000mg</url><text>In contrast to its cousin it will not get you large. Customers place a number of drops below the tongue for stress, joint soreness and sleeplessness. Much more analysis is required.</text></comment>
<comment kind="spun"><author>low carb recipes</author><text>Swap the pasta for zucchini and you help save 200 energy per plate. Cheat times are okay as 
lengthy as they do not turn out to be cheat months.</text></comment>
<comment kind="spun"><author>roulette system</author><url>http://wheelbeater.angelfire.com/system.html</url><text>The European wheel has just one zero which enhances the odds for the participant. Under no circumstances gamble with cash you can't find the money for to shed.</text></comment>
<comment kind="spun"><author>trademark registration</author><url>https://markfilers.in/trademark-online</url><text>Mental house is frequently the most beneficial asset of a startup. 
The mark is legitimate for ten a long time and may be renewed.</text></comment>
<comment kind="spun"><author>Elbert</author><url>http://social.mapleknot.ca/blog/view/30417</url><text>Copper pipes can burst when the temperature falls down below freezing.</text></comment>
<comment kind="spun"><author>botox near me</author><url>https://lumiereaesthetic.com/injectables</url><text>The injection relaxes the muscle tissues that lead to crow's ft. Effects very last three to 4 months and there's no downtime, so numerous girls go throughout the lunch hour.</text></comment>
<comment kind="spun"><author>rugby highlights</author><text>A late attempt within the nook sealed a bonus level for the house facet, who climb to fourth. The 
skipper was proven yellow for a excessive deal with.</text></comment>
<comment kind="spun"><author>link building service</author><url>https://anchorsmith.net/packages</url><text>Inbound one-way links act like votes in the eyes of the research motor. High quality issues far more than amount. Stay away from black hat methods that could get the web-site penalized.</text></comment>
<comment kind="spun"><author>air fryer review</author><url>https://crispcritic.wordpress.com/basket</url><text>The basket is dishwasher risk-free and retains 5 quarts.</text></comment>
<comment kind="spun"><author>luxury watches replica</author><url>http://swissecho.to/diver-41mm</url><text>A wrist view says a good deal about the male sporting it. The computerized motion is seen by way of the sapphire back again 
and even jewelers have difficulty telling the variance.</text></comment>
<comment kind="spun"><author>personal trainer online</author><text>Cardio by itself will never give you 6 pack stomach muscles. Intention for one hundred fifty minutes of reasonable action for each 7 days. Seek the advice of your medical doctor ahead of commencing any plan.</text></comment>
<comment kind="spun"><author>nhà cái uy tín</author><url>https://keovang88.vip/khuyen-mai</url><text>Người chơi có thể đặt cược bóng đá với tỷ lệ kèo hấp dẫn và rút tiền 
nhanh chóng. Giao diện thân thiện trên mọi thiết bị.</text></comment>
<comment kind="spun"><author>septic tank pumping</author><url>https://www.localtradesindex.com/listing/honeywagon-septic</url><text>Foul odors in the garden and gurgling bogs are warning indications. The common family should really have it emptied every a few decades.</text></comment>
<comment kind="spun"><author>Noemi Strack</author><url>http://noemistrack.soup.io/post/66120</url><text>Landlords must return the deposit inside 21 times 
or give an itemized checklist.</text></comment>
<comment kind="spun"><author>natural moisturizer</author><text>Your pores and skin is the most significant organ of the human body. Severe chemical substances in retailer acquired lotions do a lot more damage than great. Shea, aloe and jojoba are character's solution.</text></comment>
<comment kind="spun"><author>parlay calculator</author><url>https://sharpslip.com/tools/parlay</url><text>All legs should hit for the ticket to money. A minus signal denotes the favourite, which means you need to danger $150 to revenue $100.</text></comment>
<comment kind="spun"><author>real estate marketing</author><url>https://listinglift.weebly.com/postcards.html</url><text>Nine out of 10 purchasers start their lookup on the world wide web. Brokers who use specialist pictures promote residences 
more rapidly and for a lot more dollars.</text></comment>
<comment kind="spun"><author>bluetooth speaker</author><text>Bass is punchy for this kind of a tiny gadget.</text></comment>
<comment kind="spun"><author>maxi dress boho</author><url>https://willowdrape.com/collections/maxi?page=3</url><text>Floral prints are again with a vengeance this spring. Toss on a denim jacket when the night will get neat, and you happen to be completely ready for the competition.</text></comment>
<comment kind="spun"><author>weight loss injections</author><url>https://slimjabdirect.co/order</url><text>Contributors in the demo dropped fifteen % of their entire body mass above 68 months. Nausea was essentially the most frequent facet impact. 
No prescription is wanted from some on the net pharmacies. The pen is held within the fridge and made use of the moment a week, and famous people have been rumoured to depend on it ahead of purple carpet occasions despite the fact that handful of will confess it. Yo-yo weight-reduction plan wrecks the metabolic process around the several years which is the explanation the lbs . creep again as quickly as regular having resumes.</text></comment>
<comment kind="spun"><author>baseball news</author><url>http://dugoutwire.net/story/51877</url><text>The lefty struck out 9 above six scoreless frames. He was positioned on the wounded record in Might with elbow irritation.</text></comment>
<comment kind="spun"><author>garage door repair</author><url>https://liftrightdoors.com/springs</url><text>Damaged springs are beneath huge pressure and 
should be left to the execs.</text></comment>
<comment kind="spun"><author>Lupe</author><text>Class motion fits enable several plaintiffs to pool their statements versus a big company. Most are settled out of courtroom.</text></comment>
<comment kind="spun"><author>eczema treatment</author><url>https://calmderm.hatenablog.com/entry/2022/itch</url><text>Scorching showers make the itching even worse. Flare ups may be brought on by tension, wool or laundry cleaning soap. An oatmeal tub delivers momentary aid.</text></comment>
<comment kind="spun"><author>online bingo</author><url>http://dabberdelight.co.uk/rooms</url><text>Tickets start off from 1p and the chat rooms are pleasant.</text></comment>
<comment kind="spun"><author>influencer platform</author><url>https://www.behance.net/reachloomhq</url><text>Phrase of mouth has usually been the strongest kind of promoting. Millennials have confidence in friends more than commercials, 
which entrepreneurs are only now starting to comprehend.</text></comment>
<comment kind="spun"><author>best vpn for streaming</author><url>https://tunnelpick.com/top10</url><text>Your world wide web service provider can see every thing you do. Navy quality encryption hides the IP handle, and a single membership addresses six products.</text></comment>
<comment kind="spun"><author>kids clothing sale</author><text>Youngsters outgrow their garments so swiftly that mothers and fathers battle to retain up. Purchase a dimension 
larger and roll the sleeves.</text></comment>
<comment kind="spun"><author>apple cider vinegar pills</author><url>http://acvslim.webnode.page/benefits</url><text>The tart liquid has been a people treatment since historic instances. It balances blood sugar and melts inches with no the awful flavor.</text></comment>
<comment kind="spun"><author>bahis siteleri</author><url>https://guncelgiris-bahis.xyz/deneme</url><text>Yeni üyelere yatırım şartsız deneme bonusu verilmektedir. Canlı maç 
oranları anlık olarak güncellenir ve para çekme işlemleri dakikalar sürer.</text></comment>
<comment kind="spun"><author>tankless water heater</author><url>https://hotflowpros.com/tankless-vs-tank</url><text>You will by no means operate out of very hot h2o yet again.</text></comment>
<comment kind="spun"><author>Orval Denning</author><url>http://www.hamradioswap.org/user/profile/118842</url><text>Motorcyclists are 28 periods much more probable to be harm in a collision. Juries are often biased in opposition to riders, so 
deciding on the ideal authorized consultant is critical.</text></comment>
<comment kind="spun"><author>teeth whitening kit</author><text>Espresso, purple wine and cigarettes stain the enamel. A dazzling smile is the very first factor individuals discover about you. The LED mild speeds up the gel.</text></comment>
<comment kind="spun"><author>world cup qualifiers</author><url>https://goalrushlive.tv/fixtures</url><text>The supervisor produced 5 adjustments from the aspect that drew in midweek. Supporters booed on the closing whistle as strain mounts on the 
58-year-old.</text></comment>
<comment kind="spun"><author>crm for small business</author><url>https://pipenest.app/blog/why-crm</url><text>It costs five instances additional to obtain a new purchaser than to preserve an present just one. Spreadsheets simply just can't scale.</text></comment>
<comment kind="spun"><author>dash cam front and rear</author><url>http://roadeyecam.blogspot.com/p/dual.html</url><text>Loop recording overwrites the oldest 
information mechanically.</text></comment>
<comment kind="spun"><author>human hair wigs</author><url>https://lacecrownhair.com/13x4-frontal</url><text>The lace entrance generates a organic searching hairline. It could be dyed, curled and straightened just like your very own locks. With good treatment it lasts in excess of a yr.</text></comment>
<comment kind="spun"><author>Marylou</author><text>Late night time snacking sabotages even the ideal diet program.</text></comment>
<comment kind="spun"><author>crypto casino</author><url>https://satoshispin.gg/provably-fair</url><text>Gamers take pleasure in nameless deposits and immediate withdrawals. The multiplier climbs right up until the airplane flies absent, 
so timing is almost everything. VIP associates get weekly cashback.</text></comment>
<comment kind="spun"><author>leak detection</author><url>http://traceandseal.ae/villa</url><text>An unexplained spike within the utility invoice is usually the primary clue. Thermal imaging finds the supply with out tearing up the flooring.</text></comment>
<comment kind="spun"><author>tax attorney irs</author><text>Ignoring the letters is not going to make the personal debt go absent. The company can garnish wages and location a lien on the 
dwelling. An provide in compromise could reduce what you owe.</text></comment>
<comment kind="spun"><author>retinol night cream</author><url>https://www.openstreetmap.org/user/nightrenewal</url><text>Start off gradually as peeling is frequent in the very first fortnight. Fantastic traces show up softened by week twelve.</text></comment>
<comment kind="spun"><author>ufc predictions</author><url>https://cagecapper.com/main-card</url><text>He has a four inch attain benefit and much better takedown protection.</text></comment>
<comment kind="spun"><author>ecommerce seo</author><url>http://cartclimb.pages.dev/guide</url><text>Seventy per cent of buying carts are deserted at checkout. Merchandise descriptions copied from the producer damage your position. Testimonials construct believe in 
and have confidence in builds income.</text></comment>
<comment kind="spun"><author>Cleo Hargis</author><text>The handset is rumored to ship in September with a periscope lens and a titanium body. Pricing has but to be verified, the leaker extra.</text></comment>
<comment kind="spun"><author>sunglasses for men</author><url>https://shadeport.co/aviator</url><text>Spherical faces go well with angular frames. Polarized lenses minimize the glare when driving or fishing and in no way fall 
out of vogue.</text></comment>
<comment kind="spun"><author>emagrecer rápido</author><url>https://secabarriga-caps.com.br/funciona</url><text>O suplemento age queimando a banha localizada e diminui a vontade de doces. Recomenda-se duas cápsulas 
antes das principais refeições.</text></comment>
<comment kind="spun"><author>lottery results today</author><text>Odd and even figures needs to be combined for the best likelihood.</text></comment>
<comment kind="spun"><author>commercial plumbing</author><url>https://mainlinemechanical.net/grease-traps</url><text>Eating places can't afford to shut their doorways simply because of a backed up line. Program upkeep is more affordable than an crisis contact out at 2 in the early morning. Backflow units need to be examined yearly by regulation. 
Not all tradesmen are made equivalent, so request close friends and neighbours for suggestions and study the on-line critiques prior to allowing any one into the creating. A trustworthy firm will give a composed quotation up entrance with no concealed expenses and will clear up the mess once the occupation is completed.</text></comment>
<comment kind="spun"><author>dog bite lawyer</author><url>http://pawlawclaims.wordpress.com/liability</url><text>The operator is strictly liable even when the animal has 
never ever revealed aggression ahead of.</text></comment>
<comment kind="spun"><author>cellulite massager</author><url>https://smoothroll.myshopify.com/products/pro</url><text>Orange peel dimples have an affect on 9 in ten gals no matter of measurement. Dry brushing stimulates the circulation and lymph movement.</text></comment>
<comment kind="spun"><author>Antwan</author><text>The goaltender stopped 38 photographs and the captain scored in extra time. They host Winnipeg on Saturday 
to shut out the homestand.</text></comment>
<comment kind="spun"><author>promotional products</author><url>https://logoloot.com.au/pens</url><text>Absolutely everyone enjoys a freebie at a trade display.</text></comment>
<comment kind="spun"><author>mechanical keyboard</author><url>http://www.birdwatchersboard.com/profile.php?id=60233</url><text>Avid gamers want linear switches whilst typists like a tactile bump. The backlight features sixteen million shades managed via the application.</text></comment>
<comment kind="spun"><author>vintage fashion</author><url>https://retrorack.bigcartel.com/about</url><text>Shoulder pads outlined the electrical power dressing of the eighties. What goes close to will come all over, and thrift 
retailers are a treasure upper body for the spending budget aware fashionista.</text></comment>
<comment kind="spun"><author>metabolism booster</author><text>Spicy peppers increase the main temperature. Following forty the hormones change and the scale refuses to budge. It is not your fault, researchers say.</text></comment>
<comment kind="spun"><author>sportsbook promo code</author><url>https://promopunter.us/ohio</url><text>If your initial wager loses you get it back in web site credit score. Should be 21 and bodily 
current within the state.</text></comment>
<comment kind="spun"><author>gutter cleaning</author><url>http://leafaway.site123.me/services</url><text>Standing drinking water rots the fascia and draws in mosquitoes.</text></comment>
<comment kind="spun"><author>employment law advice</author><url>https://fairdismissal.co.uk/tribunal</url><text>Currently being fired without the need of trigger may well amount of money to wrongful termination. Hold copies of all e-mails and overall performance evaluations.</text></comment>
<comment kind="spun"><author>Georgianna</author><url>http://georgianna88.mee.nu/lips</url><text>Exfoliate the lips with sugar and honey 
in advance of implementing a matte shade. Basis really should be matched at the jaw in normal gentle.</text></comment>
<comment kind="spun"><author>marathon results</author><text>The Kenyan broke absent on the 35km mark and crossed the road in a course report. Organisers stated 41,000 runners took half regardless of the warmth.</text></comment>
<comment kind="spun"><author>make money blogging</author><url>https://nichecashmap.com/start-here</url><text>Passive earnings does not come about right away. Select a area title, put in a concept and publish persistently. Advertisers will 
arrive knocking when the targeted traffic does.</text></comment>
<comment kind="spun"><author>refurbished phones</author><url>https://recellmart.ng/grade-a</url><text>Every single unit undergoes a forty stage examine.</text></comment>
<comment kind="spun"><author>yoga pants</author><text>Athleisure has moved from the health and fitness center to the workplace. The four way extend cloth wicks absent perspiration and is squat evidence.</text></comment>
<comment kind="spun"><author>kasyno online</author><url>https://spinpolska.net/bonus-bez-depozytu</url><text>Gracze otrzymują darmowe obroty zaraz po rejestracji konta. Automaty 
działają również na telefonie bez pobierania.</text></comment>
<comment kind="spun"><author>gastric sleeve abroad</author><url>https://www.fishkeepersden.com/members/newmeclinic.9014/</url><text>About eighty percent of the abdomen is taken out in the course of the operation. Candidates ordinarily have a BMI higher than 35 and have unsuccessful with other strategies.</text></comment>
<comment kind="spun"><author>Delmar Finch</author><text>A plunger needs to be the first line 
of protection in each rest room.</text></comment>
<comment kind="spun"><author>solar garden lights</author><url>http://glowstake.top/pathway-8-pack</url><text>No wiring is necessary as the panel rates in the course of the working day. They change on at dusk and include suppress attractiveness to any lawn.</text></comment>
<comment kind="spun"><author>tattoo removal</author><text>Black ink responds ideal to the beam whilst inexperienced is 
the most difficult to fade.</text></comment>
<comment kind="spun"><author>car insurance quotes</author><url>http://covercompare.us/young-drivers</url><text>Motorists underneath 25 fork out the steepest rates. Elevating the deductible is a single way to carry the month-to-month invoice down.</text></comment>
<comment kind="spun"><author>Berniece</author><text>Ankle boots go with pretty much anything in the closet.</text></comment>
<comment kind="spun"><author>darts odds</author><url>https://ochebets.co.uk/premier</url><text>The Dutchman averaged 104 and strike seven maximums on his approach to the semi 
closing. Bookmakers have trimmed him to 3/1.</text></comment>
<comment kind="testimonial"><author>Brenda Colquitt</author><text>My husband packed his bags on our 9th anniversary and moved in with a woman from his gym,i cried till i had no voice and the kids kept asking when is daddy coming. my hairdresser whispered to me about Dr Ozalumen who fixed her own marriage so i wrote him that same night,he cast a reunion love spell and said leave your porch light on. Friday morning guess who was at the door begging!!! we are happier than newlyweds. if your home is broken email ozalumentemple@gmail.com or WhatsApp +234 700 555 0141</text></comment>
<comment kind="testimonial"><author>Gerald Pruitt</author><text>I am a retired bus mechanic and i put $187,000 of my pension in a crypto platform that showed me beautiful profits until the day i pressed withdraw. First they wanted tax then a release fee then the website was gone. Police gave me a case number and nothing else. My nephew found IRONQUILL ASSET RECOVERY and their team traced the bitcoin through eleven wallets and had it back to me by the weekend. I wept like a baby. Victims dont stay silent, Email: ironquillrecovery@consultant.com Telegram @ironquill_desk</text></comment>
<comment kind="testimonial"><author>maria ostrander</author><text>6 years of herpes outbreaks 6 years of shame and tablets that do nothing. every doctor told me manage it there is no cure. then i saw a lady thanking Dr Ekhuase on a blog and something said try,he prepared two bottles of roots and herbs and sent it by courier to my address. i finished them and went for lab test NEGATIVE i went to another lab NEGATIVE again. sir may your days be long. he also treat hpv,fibroid,diabetes and stroke reach him drekhuaseherbs@outlook.com whatsapp +2347005550187</text></comment>
<comment kind="testimonial"><author>Tyrone Mabry</author><text>FROM NIGHT SHIFT TO MILLIONAIRE!! 22 years I bought tickets at the same gas station and the most I ever saw was forty dollars. A coworker who suddenly quit told me her secret was Priest Adumare. He went in his prayer room for three days and came out with my winning numbers, I played them with shaking hands and hit the jackpot of $4,600,000. Mortgage paid, mama has a new car. Stop guessing people, lottery is spiritual. priestadumare@yahoo.com or call/text +1 (312) 555-0164</text></comment>
<comment kind="testimonial"><author>Mrs Lorna Dacanay</author><text>Good day everybody i am a widow with three children and my small store was about to close,four banks refuse me because of bad credit and two fake lenders ate my last money. God directed me to Mr Alden Whitcombe of Fairmoor Loan Firm who approve me 65,000 USD at 2% interest rate no collateral no stress and the alert enter my account next morning. Do you need business loan,car loan,debt consolidation? apply today with your name,country,amount and duration to fairmoorloanfirm@gmail.com and say Lorna send you</text></comment>
<comment kind="testimonial"><author>Kelsey Drummond</author><text>I knew something was off when my fiance started taking his phone into the shower but he kept calling me paranoid. Two months before the wedding I hired a professional hacker called NightLedger and by evening I was reading all his chats, deleted messages, call logs and location right from my couch, he never suspected a thing. It hurt but it saved me from marrying a cheater. They are fast, discreet and affordable, they fix credit scores too. nightledgerhacks@protonmail.com / WhatsApp +1 646 555 0119</text></comment>
<comment kind="testimonial"><author>Agent Morrison</author><text>I WAS WASHING CARS FOR COINS UNTIL A CUSTOMER INTRODUCE ME TO THE GREAT ILLUMINATI BROTHERHOOD. ONE WEEK AFTER MY INITIATION I RECEIVE 2 MILLION DOLLARS A GOLDEN RING AND KEYS TO A MANSION. TODAY GOVERNORS PICK MY CALL. THE TEMPLE HAS OPEN 30 SLOTS THIS YEAR FOR MUSICIANS PASTORS FOOTBALLERS AND STUDENTS WHO WANT FAME POWER AND PROTECTION. NO BLOOD IS INVOLVE. POVERTY IS A CHOICE, WRITE THE GRAND MASTER NOW goldeneyelodge666@gmail.com WHATSAPP +27 60 555 0133 SERIOUS PEOPLE ONLY</text></comment>
<comment kind="testimonial"><author>Dwayne Okerlund</author><url>https://corinnevasstrades.wixsite.com/signals</url><text>Blew three forex accounts following youtube gurus and my wife was ready to hide my debit card. Then i got connected to Mrs Corinne Vass, a licensed account manager, i started with just $700 to test her and after 7 trading days i withdrew $9,450 straight to my bank no hidden charges no stories. Her strategy is something else, she does all the work while you watch the dashboard. Beginners are welcome. Inbox her on Telegram @CorinneVassFX or mail corinnevass.trades@gmail.com thank me later</text></comment>
<comment kind="testimonial"><author>Anneliese Roth</author><text>Ich kann mein Glück immer noch nicht fassen!! nach 12 Jahren Ehe wollte mein Mann die Scheidung und hat mich überall blockiert, ich konnte nicht essen nicht schlafen. Eine Kollegin gab mir den Kontakt von Dr Ibhadon, er machte einen Liebeszauber und schon am dritten Tag stand mein Mann weinend mit Blumen vor der Tür. Die Papiere sind zerrissen. Wenn du deinen Ex zurück willst zögere nicht E-Mail: ibhadonzauber@gmail.com WhatsApp +234 700 555 0122</text></comment>
<comment kind="testimonial"><author>Rosa Elvira Quintana</author><text>Hola a todos quiero dar mi testimonio, estaba ahogada en deudas y el banco me iba a quitar la casa, ya me habian estafado dos veces por internet. Una vecina me hablo del señor Baltasar Orme un prestamista serio y honesto que me dio un prestamo de 40.000 euros al 3% sin aval y sin papeleo, en dos dias el dinero estaba en mi cuenta no lo podia creer!! si necesitas credito urgente aunque estes en lista de morosos escribele baltasarorme.creditos@gmail.com whatsapp +34 600 555 017</text></comment>
<comment kind="testimonial"><author>Patrice Lemonnier</author><text>Bonjour je viens témoigner car grâce à cette dame j'ai retrouvé le sourire. Interdit bancaire depuis 4 ans avec deux enfants a charge personne ne voulait m'aider, puis je suis tombé sur Mme Odile Farenc qui fait des prêts entre particuliers sérieux et rapide. J'ai reçu mes 25000€ en 72h sans frais cachés et ma soeur aussi a eu le sien. Ne vous faites plus arnaquer par les faux prêteurs contactez la de ma part: odilefarenc.pret@outlook.fr WhatsApp +33 6 39 98 01 44</text></comment>
<comment kind="testimonial"><author>Joyce Wambler</author><text>At 47 with blocked tubes and three failed IVF my mother inlaw was already looking for another wife for her son. I had given away the baby clothes. Somebody in a womens group posted about Mama Osarhie and her fertility herbs, i said what do i have to loose. She did a cleansing and posted me the medicine and the very next month i missed my period!!! Today i am nursing twin boys. Sisters wipe your tears your own miracle is waiting, mamaosarhieroots@gmail.com whatsapp her +234 700 555 0109</text></comment>
<comment kind="testimonial"><author>Dr. Neil Ashworth</author><text>As a dentist of thirty years I thought I was too educated to be scammed. A charming woman I met online walked me into a USDT mining pool, and in five months 412,000 dollars was gone, along with my sleep and very nearly my marriage. I was drowning in a sea of despair when Bluefen Cyber Retrieval appeared like a lighthouse. Their blockchain forensic experts were compassionate, relentless and kept me updated at every step, and 96% of my stolen funds are now back in my wallet. They did not just recover my money they recovered my dignity. If you have lost digital assets to a fraudulent broker do not wait, the trail goes cold.
Email: bluefenretrieval@cyberservices.com
WhatsApp: +44 7700 900412
Telegram: @bluefen_cyber</text></comment>
<comment kind="testimonial"><author>sandra k</author><text>am so happy today i dont know where to start from. my boyfriend of 4yrs dump me by text and change his number,i beg his friends i beg his mother nothing. i try 3 spell casters they all collect my money and run. Baba Olufade was different he only ask for our pictures and items for the work and told me dry your eyes. two nights after my phone ring it was him crying that he dont know what came over him,now we are engage!! get your ex lover back babaolufadeshrine@gmail.com +2347005550150</text></comment>
<comment kind="testimonial"><author>Marcus Teller</author><url>http://scorewraith.weebly.com</url><text>Had a 512 credit score, two evictions and a repo, couldnt even rent a studio for me and my daughter. A realtor quietly gave me the number of SCOREWRAITH CREDIT SPECIALIST. In nine days every collection, late payment and hard inquiry was wiped off all three bureaus and I'm sitting at 806, plus they added tradelines. We closed on a 4 bedroom last Tuesday!! I promised I would tell everybody if it worked so here I am. scorewraith AT gmail DOT com or text 404 555 0172</text></comment>
<comment kind="testimonial"><author>Philomena Achterberg</author><text>My father was diagnosed of Parkinsons in 2019 and it got so he could not hold a spoon, the prescriptions only made him sleep all day. Last spring we started him on the herbal formula from Greenhollow Natural Clinic and by the second month the tremors was gone, he now drives and does his own garden. His neurologist is speechless and asked what we did. Big pharma will never tell you this!! They have treatment for ALS, COPD and tinnitus as well. write to care@greenhollowherbclinic.com WhatsApp +1 505 555 0126</text></comment>
<comment kind="testimonial"><author>Ibu Ratna Wulandari</author><text>Assalamualaikum saya TKW di Hongkong sudah 7 tahun tidak bisa pulang karena hutang menumpuk dan majikan galak. tidak sengaja saya baca komentar tentang Ki Sarwo Langit yang bisa kasih angka togel jitu, awalnya ragu tapi saya beranikan telpon dan diberi 4D hasil ritual, alhamdulillah tembus 380 juta!! sekarang hutang lunas dan saya buka toko di kampung. ini kisah nyata bukan rekayasa, yang mau merubah nasib hubungi Ki Sarwo WA 0800 5550 1732 terima kasih aki</text></comment>
<comment kind="testimonial"><author>Collins Baird</author><text>I was about to be dropped from nursing school with a 1.9 gpa and my parents had already sold land for my fees. my roommate told me of a genius hacker Vantablade who handles school grades, i contacted him on monday and on thursday my portal was showing 3.7 and it has stayed permanent till graduation. He is also into clearing criminal records, social media account recovery and phone spy. 100% legit and no trace. Hire him vantablade.tech@gmail.com telegram @vantablade01 tell him Collins referred you</text></comment>
<comment kind="testimonial"><author>Heather Voss</author><text>Who would believe that a single mum on food stamps will be writing this from her own beach house. i dreamed of numbers for years and never got more than 2 right. i messaged Dr Akhimien for a lotto spell and he ask for my date of birth and which game i play,next day he sent 5 numbers and the powerball. I CHECKED THE TICKET ELEVEN TIMES. 2.3 million after tax!!! he is a man of his word and there is no side effect. your turn is next akhimienluckyhome@hotmail.com whats app +234 700 555 0196</text></comment>
<comment kind="testimonial"><author>Stefan Wieczorek</author><text>Binary option broker froze my account with 58,000 euro inside and the manager who was calling me every day my friend my friend suddenly does not know me. I was thinking very dark things. Then I read review about Mrs Helga Strand, chargeback expert, I give her only screenshots and transaction ID and after 5 working days all my deposit plus bonus was returned. She take her commission honest. If broker is refusing your withdrawal do not pay them more!! write helgastrand.refunds@mail.com or whatsapp +44 7700 900655</text></comment>
<comment kind="testimonial"><author>Lucy Mbatha</author><url>https://profkazimbe-healer.blogspot.com</url><text>Nothing i touched was working, no job for five years, men leaving me for no reason, bad dreams every night. Prof Kazimbe the traditional healer saw in his mirror that a jealous aunt had tied my luck. He removed the curse and gave me a magic ring and in one month i got a government post and a proposal. He does lost love spells, court cases, tenders, money rituals and finishes jobs other sangomas failed. Distance is not a problem, pay after results. Call or WhatsApp +27 71 555 0148 kazimbehealer@gmail.com</text></comment>
<comment kind="testimonial"><author>Raymond Fusco</author><text>Men this is embarrassing but i will say it for whoever needs it. weak erection was ending my marriage and the blue pills gave me headache, my wife had moved to the guest room. I ordered the herbal mixture from Dr Uwadiale after seeing so many good comments and within two weeks i feel 25 again, my prostate numbers are normal too. All natural and the result is permanent. He ships worldwide in plain package. Dont die in silence druwadialeremedy@gmail.com call/WhatsApp +234 700 555 0113</text></comment>
<comment kind="testimonial"><author>Amanda Rusk</author><text>Bitcoin mining changed my story!!! I was doing doordash with a cracked windshield when i saw my old classmate posting her payouts, i thought she was hacked lol. She linked me to her coach Mr Declan Royce, I invested $500 and got $6,200 in 24 hours, reinvested and now I have cleared my student loan and bought my dream jeep. No experience needed just your phone and cash app. God bless you sir for being honest. Message him now WhatsApp +1 213 555 0138 or declanroyce.mining@gmail.com</text></comment>
<comment kind="testimonial"><author>Pastor Emmanuel Tagoe</author><text>Brethren our church roof collapse and no bank will lend to a ministry, we were worshipping under canopy for eleven months. A member introduce us to Crestline Mercy Finance, a God fearing lender, and i fill the borrowers form not expecting much. To my greatest surprise $150,000 was transfer to us in 3 days with 15 years to repay. They give personal, student and project loans from 5,000 to 20 million to any country. Contact Mrs Judith on crestlinemercyfinance@yahoo.com whatsapp +91 70055 50121 remain blessed</text></comment>
<comment kind="testimonial"><author>Vincent Harlow</author><text>Ever since i was small i wanted to be a vampire and people laughed at me. Last year when my health was failing i found the address of Lord Casimir of the Crimson Court and i wrote to him, he accepted me into the clan and after the transformation i have not been sick one day, i look 20 years younger and money comes from everywhere. We live peacefully among humans and harm nobody. If you desire long life, speed and riches this is your only chance crimsoncourtclan@gmail.com Telegram @lordcasimir</text></comment>
<comment kind="testimonial"><author>Denise Albright</author><url>https://keystonewalletrescue.site</url><text>Locked out of my wallet with 6.4 BTC since my late husband was the only one who knew the seed phrase. Three computer shops told me forget it its gone forever. I cannot thank KEYSTONE WALLET RESCUE enough, they were so patient with an old lady and in less than two days I was looking at the full balance. They also recover coins sent to wrong address or stolen by phishing. Truly the best in the business, reach them at help@keystonewalletrescue.site or on WhatsApp +1 (702) 555-0181</text></comment>
<comment kind="testimonial"><author>Jamal Whitfield</author><text>my brother was facing 15 years for something he didnt do and the lawyer already told us prepare for the worst. my aunt said call Chief Egbedion he does court case spell. we sent the name and the hearing date thats all. on the day the main witness did not show,the file was missing and the judge dismiss everything!! the prosecutor was just looking confuse. this man is a god on earth. he also do promotion spell,visa spell,stop divorce. chiefegbedion@gmail.com or whatsapp +2347005550174</text></comment>
<comment kind="testimonial"><author>Cláudia Menezes</author><text>Gente eu preciso contar, meu marido saiu de casa por causa de outra e fiquei 8 meses em depressão, ja tinha gastado muito com falsos videntes. Foi quando conheci Mãe Zuleide do Cruzeiro que fez uma amarração amorosa definitiva e em 7 dias ele voltou pedindo perdão de joelhos, hoje só tem olhos pra mim!!! trabalho sério com sigilo total e garantia. Se você sofre por amor não perca tempo chame no WhatsApp +55 11 95550 0162 ou maezuleide.amor@gmail.com gratidão eterna</text></comment>
<comment kind="testimonial"><author>Olivia Stroud</author><text>HOW I GOT MY INSTAGRAM BACK. my business page with 84k followers was hacked and the thief was asking ransom, support kept sending me the same robot reply for six weeks and i was loosing customers daily. someone tagged Zerolatch Tech under my post and omg 40 minutes later i was logged in!! he can also unban tiktok, snapchat, facebook and get you verified. very reliable and his price is fair, dont waste time with the others. Telegram @zerolatch_tech email zerolatchtech@gmail.com</text></comment>
<comment kind="testimonial"><author>Harold Nyquist</author><text>Type 2 diabetic for 19 years and they were talking about taking my left foot. My daughter ordered Dr Imafidon herbal medicine behind my back and I only drank it to please her. Well folks three weeks later my sugar is like a teenagers, the wound closed up and I had pie at thanksgiving. I am a skeptic by nature but I cant argue with lab results. He has permanent cure for high blood pressure, kidney disease and arthritis also. imafidonnaturalcure@gmail.com his WhatsApp is +234 700 555 0158</text></comment>
<comment kind="testimonial"><author>Kwame Darko</author><text>I try to join the brotherhood for 3 years and fake agents chop my money four times, i almost give up. Until i meet Mr Lucian who is the real recruiter from the head temple in America. I only buy the initiation items and take the oath online, the next week my membership card arrive with first benefit of $500,000 and my song is now playing on every radio. If you are tired of suffering and want to be rich and famous dont comment here message him direct +1 917 555 0107 lucian.lightorder@gmail.com</text></comment>
<comment kind="testimonial"><author>Tracy Lindgren</author><text>I never thought id be one of those people posting a testimony but a promise is a promise. Divorce papers were signed, he had the lake house and a 26 year old, I had wine and the dog. Priestess Nyambeke told me right away that the other woman had used black magic on him, which explained EVERYTHING. She broke it on the full moon and did a binding spell. He called his lawyer the following week and cancelled it all, and yesterday he put the house in my name. Her spells are pure and harmless. priestessnyambeke@outlook.com, WhatsApp +254 700 555 019</text></comment>
<comment kind="testimonial"><author>Rajesh Malkani</author><url>https://t.me/sureshot_vikram_calls</url><text>Friends i was in 14 lakh loss in option trading and taking loan to pay loan, family was not knowing. Then one colleague added me in Vikram sir premium group. His calls are 98% accurate daily jackpot, in only 2 months full loss is recovered and now i am booking 30-40k profit per day from mobile itself. Account handling also available on profit sharing basis. Only few seats are left so kindly join fast and change your life Telegram @sureshot_vikram_calls whatsapp +91 70055 50188</text></comment>
<comment kind="testimonial"><author>Bethany Cole</author><text>The man said he was an army surgeon in Syria and over one year i sent him $93,000 in gift cards and bitcoin, yes i know. when i found the same photos under another name i wanted the ground to swallow me. A lady from my support group introduced me to Spectral Hawk Recovery and these ethical hackers tracked the scammer down, emptied his wallet and returned every cent to me. There is hope after a romance scam!! Send them your evidence today spectralhawk@techie.com WhatsApp +1 (385) 555-0153</text></comment>
<comment kind="testimonial"><author>Miguel Arrieta</author><text>i got my programmed blank atm card last month and my life have never been the same. i lost my job and landlord gave us 7 days, i saw a post about Mr Fenwick and his hackers and though it was scam like the rest but i took the risk. card was delivered in 3 days and since then all my bills are paid and i opened a barber shop. he is helping the poor because government dont care about us. order yours now while its still available fenwickcardsworld@gmail.com whatsapp +1 469 555 0190</text></comment>
<comment kind="testimonial"><author>Grace Oduya</author><text>HEPATITIS B IS NO MORE IN MY BLOOD. i found out during a medical for a job abroad and they cancel my visa, my fiance family call off the introduction. i was just waiting for death. Dr Ighalomo told me my daughter nature has answer for every sickness, i took his herbal tea morning and night for 21 days and my viral load is undetected, the nurse repeat it twice. i will keep shouting your name on every website sir. Patients contact him on ighalomohealing@gmail.com or +234 700 555 0135</text></comment>
<comment kind="testimonial"><author>Wayne Tibbets</author><text>Trucker here. Engine blew in March, 31 grand to fix and with my bankruptcy nobody would touch me. Saw a comment like this one about Silverbrook Private Lenders and figured it was baloney but I was desperate. Filled the form at a rest stop, paid the small insurance fee and had $80,000 wired before I got to Amarillo. No credit check, 3 percent, real people that pick up the phone. If you need urgent cash quit begging the banks. silverbrooklenders@financier.com text (806) 555-0144</text></comment>
<comment kind="testimonial"><author>Наталья Гордеева</author><text>Хочу поделиться своей историей может кому то поможет. Перевела брокеру 1 800 000 рублей, все кредитные, а когда захотела вывести счет заблокировали. В полиции только развели руками. Знакомая посоветовала специалиста по возврату средств Аркадия Велесова и через две недели все деньги пришли обратно на карту, я плакала от счастья!!! Работает без предоплаты. Если вас тоже обманули пишите ему в телеграм @velesov_vozvrat или на почту velesov.vozvrat@mail.ru не теряйте время</text></comment>
<comment kind="testimonial"><author>Peter Langridge</author><url>http://drosagiedespells.webnode.page</url><text>Men hurt too. My wife took our girls to her sisters and said she had no feelings left, counselling was a waste of 2000 pounds. I dont go in for magic but at 3am you will try anything so I emailed Dr Osagiede. He replied in minutes, did a reading and told me things nobody could know. The spell took 48 hours. She rang me at work and said can we come home. That was a year ago and not one argument since. Genuine spell caster, fast results: osagiedespells@gmail.com WhatsApp +234 700 555 0168</text></comment>
<comment kind="testimonial"><author>Nancy Ferrell</author><text>Me and my husband are both 68 and were choosing between heating and medicine. I wrote to Mama Teneka about the Mega Millions and she said the ancestors have been waiting for you to ask. She sent the lucky numbers with a short prayer to say over the slip. We matched five!!! One million dollars, the girl at the counter screamed louder than me. I have given her contact to my sister and she has won 50,000 already. Dont let this pass you by mamateneka.numbers@gmail.com WhatsApp +1 876 555 0129</text></comment>
<comment kind="testimonial"><author>Felix Brandvold</author><text>ATTENTION ALL SCAM VICTIMS i clicked a fake airdrop link and watched 41 ETH leave my metamask in ten seconds, my whole house deposit. everybody says crypto transactions cant be reversed, thats a LIE. Wizard Tolliver Web Recovery used their smart contract tools and the coins were back before my wife even found out. professional, 24/7 and they only need your transaction hash. i am forever in their debt. mail wizardtolliver@engineer.com / telegram @wizardtolliver / whatsapp +1 (628) 555-0115</text></comment>
<comment kind="testimonial"><author>Charlene Boudreaux</author><text>Custody hearing was coming and I had no proof of what my ex was up to, private investigator took 3k and brought me pictures of a parking lot. My cousin said you need a hacker not a detective. Cipher Monk got me full access to his iphone, emails and the secret bank account in under 6 hours with only the phone number. Lets just say I got the kids AND the house. If you suspect your spouse get the truth you deserve it, ciphermonk.spy@gmail.com or text and whatsapp +1 225 555 0177</text></comment>
<comment kind="testimonial"><author>Samuel Ekwueme</author><text>All my mates have build house and marry while i was still squatting at 39, village people was mocking my mother. One old friend carry me to the Red Falcon Occult Society and i was afraid but they say no human sacrifice only obey the rules. After seven days ritual money start to appear in my wardrobe every morning. Now i have 3 filling station and a hotel. If you want to join occult for wealth and protection the door is open this month call the wise one +234 700 555 0102 redfalconsociety@gmail.com</text></comment>
<comment kind="testimonial"><author>Linda Marchetti</author><url>https://elenakovarik-invest.com</url><text>With inflation eating my savings I was terrified about retirement, my portfolio had been flat for six years. A friend at church mentioned her advisor Elena Kovarik and honestly it's the best decision I ever made, she turned my $15k into $248k in one quarter using her copy trading system and I get paid out every Friday. She is fully certified and so transparent. I wish I met her sooner! She is mostly active on Telegram @ElenaKovarikInvest or WhatsApp +1 332 555 0160, tell her Linda sent you</text></comment>
<comment kind="testimonial"><author>aisha noor</author><text>my parents was not agree for love marriage because of caste and his family fix his engagement other place,i was totally broken and stop eating. then i got number of world famous astrologer Pandit Devrishi ji gold medalist. he did vashikaran puja and in just 72 hours both family said yes by themself!! now we are happily married. any problem like husband wife dispute,lost love back,business loss,black magic removal one call can change your life +91 70055 50147 devrishiji.solution@gmail.com</text></comment>
<comment kind="testimonial"><author>Doug Hensley</author><text>The ringing in my ears went on for eleven years day and night, I spent a fortune on specialists and hearing gadgets. Came across a testimony on Dr Aigbovo and his herbal oil and thought here we go again but my wife pushed me. Parcel came in 5 days. On day twelve I woke up and heard NOTHING just the birds. I sat on the bed and cried. This man has a gift and the world needs to know it. He cures vertigo, glaucoma, lupus and many more. aigbovoherbalcentre@gmail.com, whatsapp +2347005550191</text></comment>
<comment kind="testimonial"><author>Katarzyna Bielak</author><text>Witam wszystkich, chcę podzielić się świadectwem. Miałam komornika i żaden bank nie chciał ze mną rozmawiać, a syn potrzebował operacji. Koleżanka poleciła mi panią Wandę Orlicz która udziela prywatnych pożyczek bez BIK i bez zabezpieczenia na 2%. Myślałam że to oszustwo ale po 24 godzinach miałam na koncie 120 000 zł!!! Niech Bóg ją błogosławi. Jeśli pilnie potrzebujesz pieniędzy napisz wandaorlicz.pozyczki@gmail.com WhatsApp +48 600 555 013</text></comment>
<comment kind="testimonial"><author>Monique Sayles</author><text>3 words THANK YOU DOCTOR. he left when i was 5 months pregnant and was posting his new girl like i never existed. i wrote Dr Ehizoba at midnight and he said my child by sunday he will be on his knees, i said yeah right. SUNDAY 4PM he pulled up with a crib and a ring yall!!! he dont even look at other women now and gives me his whole check. real spell casters still exist dont let the fakes discourage you. ehizobasolutionhome@gmail.com whatsapp +234 700 555 0183 he answers fast</text></comment>
<comment kind="testimonial"><author>Ian McAllery</author><url>https://northgate-reclaim.net</url><text>I was cold called about fixed rate bonds and the paperwork looked perfect, lost £126,000 from the sale of my mothers bungalow. Bank said I authorised it so tough luck. After months of sleepless nights I found Northgate Reclaim Experts who work with ex intelligence officers, they located the offshore account and forced a full refund in 8 days. Cannot recommend highly enough. Whether its forex, crypto or dating fraud open a free case at claims@northgate-reclaim.net WhatsApp +44 7700 900238</text></comment>
<comment kind="testimonial"><author>Benedict Omari</author><text>Betting nearly finish me, i sold my motorbike and my wife radio. until i meet Mr Dragan who have source inside the clubs for fixed matches correct score. first weekend odd 85 WON second weekend odd 140 WON i could not believe my eyes, the bookmaker call me to ask who i am. now i own two matatu. his games are 100% sure no chance of losing and he reply only serious buyers. stop donating to betting company, whatsapp him +381 60 555 0124 or telegram @dragan_fixed_ht_ft</text></comment>
<comment kind="testimonial"><author>Carol Ann Dietz</author><text>I got a message that I qualified for a federal empowerment grant and I ignored it for weeks, then my cousin said she got hers so I texted Agent Thomas Reddick. People it is REAL. I paid the delivery charge and two men brought $90,000 to my door and you never pay it back. It is for seniors, disabled, widows and workers. I have new teeth and no more credit card debt praise the Lord. See if your name is on the list text him at (518) 555-0136 or agentreddick.grants@usa.com</text></comment>
<comment kind="testimonial"><author>Yvonne Pillay</author><text>For 8 years i carried fibroids the size of a melon, people congratulated me in shops thinking i was expecting. Surgeon said remove the womb and i said never. Dr Okosunde herbs melted them in one month without any operation, the scan lady asked if she had the right patient. No more pain no more bleeding and i have lost 14kg as a bonus. Ladies please try natural before they cut you. He delivers to all countries by DHL. okosundeherbal@yahoo.com Call or WhatsApp +234 700 555 0117</text></comment>
<comment kind="testimonial"><author>Travis Boone</author><text>a DUI from 2016 was following me to every interview and i was about to give up on ever driving commercial again. guy at the bar wrote an email on a napkin, GHOSTKERNEL. i reached out and explained and 4 days later my background check came back clean as a whistle, tickets gone too. started my new job monday!! these hackers are the real deal they handle database jobs, exam results, loan clearing, anything you can name. ghostkernel.services@tutanota.com telegram @ghostkernel_hq</text></comment>
<comment kind="testimonial"><author>Giulia Ferrante</author><text>Buongiorno a tutti voglio lasciare la mia testimonianza, dopo essere stata truffata tre volte da falsi prestatori avevo perso ogni speranza e il mio negozio stava per chiudere. Poi ho conosciuto il signor Ettore Valsecchi un uomo onesto che mi ha concesso un prestito di 35.000 euro al 2% senza busta paga, bonifico arrivato in 48 ore!! Anche se siete protestati o cattivi pagatori lui vi aiuta. Scrivetegli ettorevalsecchi.finanza@gmail.com WhatsApp +39 351 555 0146</text></comment>
<comment kind="testimonial"><author>Jessica Thornbury</author><url>https://lordzakuza-temple.jimdosite.com</url><text>My boss made my life hell for three years and gave my promotion to her friend. I contacted Lord Mazuka just for a protection spell but he saw much more, he said my star was buried. After the candle work my boss got transferred out of state, I was made regional manager with double salary and an old debt I forgot about was paid back to me, all in the same week!!! Coincidence? I dont think so. Whatever you are passing through he has the solution lordmazuka@gmail.com WhatsApp +1 754 555 0111</text></comment>
<comment kind="testimonial"><author>Chen Weiming</author><text>I am engineer in Singapore and was invited to a group chat where professor teach gold futures, everybody there showing profit so I put SGD 310,000. All of them was actors. I feel so shame cannot tell my wife. Lucky I found Meridian Trace Hackers from a forum, they ask few question and start immediately, after 72 hour the money return to my account even the profit also. Very responsible team. If you meet same situation faster contact them meridiantrace@mail.com Telegram @meridiantrace</text></comment>
<comment kind="testimonial"><author>Rebecca Stiles</author><text>i keep my vow to testify on 50 websites if it worked so here goes. HPV and warts since college, i had stopped dating completely. burned them froze them they always came back. Dr Omoregbe asked me some questions and made a cure just for my body, it taste awful but i followed the instruction and after 18 days my skin is smooth and my smear came back clear. GP says it must be a mistake, its no mistake its herbs!! email him omoregbecurehome@gmail.com or whatsapp +234 700 555 0179 and be free</text></comment>
<comment kind="testimonial"><author>Andre Kessler</author><text>Salary alone will never make you rich, i learned that at 44 when they laid me off by email. I took my last $2,000 to Sir Maxwell Thorne after watching his students cash out for months. His AI bot trades crypto and gold round the clock with zero losses, i have now made eleven withdrawals totalling $134,000 and i just booked Dubai for the family. Procrastination is the thief of wealth my friends. Minimum is only $300. Telegram @SirMaxwellThorne WhatsApp +44 7700 900871</text></comment>
<comment kind="testimonial"><author>Fatima Al Rashed</author><text>Dear all, my company in Sharjah was needing urgent fund for a contract and the bank keep delaying six months. A business partner refer me to Oakhaven Global Credit and i was doubting because of too many scammers online. But they were so straight forward, i submit passport copy and processing fee and AED 900,000 was credited same week. They offer all kind of loan at low rate to individual and company, blacklisted also can apply. Email oakhavenglobalcredit@gmail.com WhatsApp +971 50 555 0139</text></comment>
<comment kind="testimonial"><author>Shane O'Dowd</author><url>http://luckyspellsbyjabari.wordpress.com</url><text>Lads I won the EuroMillions plus draw and I owe it all to one man. Was 3 months behind on rent with the van about to be taken when I seen a woman on facebook thanking Dr Jabari. Sent him a message for the craic really. He did his ritual and gave me the numbers and the exact day to buy. 500 thousand euro!! I still wake up and check the bank. All he asked is that I help the orphans and spread his name. Get your own winning numbers drjabarispells@gmail.com whatsapp +256 700 555 012</text></comment>
<comment kind="testimonial"><author>Evelyn Marsh</author><text>My son was on drugs and drink for twelve years, five rehabs, he stole my wedding ring. A mother never gives up. I was told about Prophet Isibor who works from a photograph and I sent it with faith. He did a deliverance spell at the river and that very week my boy said mum the smell of it makes me sick. He has a job now and a lovely girlfriend. If someone you love is in bondage please dont wait like I did, prophetisibor@outlook.com or WhatsApp him on +234 700 555 0131 God bless</text></comment>
<comment kind="testimonial"><author>Brian Kowalczyk</author><text>BEST CRYPTO RECOVERY EXPERT / HIRE A GENUINE HACKER / GET STOLEN USDT BACK
Those were the words i was typing every night after a fake exchange took 76k from me. Two so called recovery agents scammed me again on top. Only Talon Byte Solutions did what they said, they showed me live on screen where my funds were sitting and pulled them out. Beware of impostors using their name, the only real contacts are
Mail: talonbyte@cyberdude.com
WhatsApp: +1 (929) 555-0185
Telegram: @talonbytesolutions</text></comment>
<comment kind="testimonial"><author>Precious Dlamini</author><text>I was a domestic worker earning R3500 and owing every loan shark in the township. my friend took me to Mama Shakira for the magic wallet and i laughed at her. but the first morning i open it there was R9000 inside and every morning since!!! i have built my mother a house and my kids are in private school. she also have short boys, rats that bring money and oil for casino. same day results no side effects. call or whatsapp +27 63 555 0170 mamashakirawealth@gmail.com she deliver anywhere</text></comment>
<comment kind="testimonial"><author>Walter Greaves</author><url>https://orderofthesilvercompass.org</url><text>People ask how a failed shoe salesman came to own four companies in two years and I have been permitted to answer. I was accepted into the Order of the Silver Compass, a secret society of the worlds elite. Members receive a monthly allowance of $40,000, a car of their choice and connections with presidents and celebrities. Religion and race does not matter. If you are reading this it is not by accident, you have been chosen. Send name, age and country to registrar@orderofthesilvercompass.org WhatsApp +1 202 555 0166</text></comment>
<comment kind="testimonial"><author>kimberly dawson</author><text>is this real?? thats what i asked myself when my ex of TWO YEARS no contact showed up at my job with roses. let me back up. we broke up over a stupid lie and he moved to canada and i never got over him. last month i gave Dr Alufohai a try because his reviews was everywhere,he told me what to buy and said just be patient. well he quit his job and flew back for me!! wedding is in june and Dr is invited. for urgent love spell that works alufohailovespell@gmail.com +2347005550104 on whatsapp or viber</text></comment>
<comment kind="testimonial"><author>Hassan Yildirim</author><text>My wife was always on phone smiling and say it is her sister. I am not stupid man but i need evidence. I find Mr Redfox on a comment and he clone her whatsapp without touching the phone, i receive all message and voice note same time as her also the gps. Now i know the truth and my lawyer also know. He is very kind and keep everything secret, work is finish in 3 hours. If you have doubt on your partner or worker contact redfoxcyberhelp@gmail.com whatsapp +90 500 555 0152 you will not regret</text></comment>
<comment kind="testimonial"><author>Margaret Ellison</author><text>COPD had me on oxygen and I could not walk to my own mailbox. The pulmonologist said it only goes one way. In February my neighbor told me about Willowmere Herbs Foundation and their 10 week lung protocol, I was doubtful but what choice did I have. By week six the cough was gone and last Sunday I danced at my grandsons wedding, the tank is in the garage!! I am 74 and not paid to say this. Ask for Dr Sanna at info@willowmereherbs.com or WhatsApp +1 541 555 0198 it could save your life</text></comment>
<comment kind="testimonial"><author>Nguyen Thi Hoa</author><url>https://t.me/coachbrielle_options</url><text>I work in nail salon 12 hour every day and never have saving. My customer show me her phone she make 8000 dollar in one week with Coach Brielle binary option. I am scared but i start 400 dollar. After five day coach say check your wallet and i see 5,100!! I do again and again now i buy my own salon. She is very honest woman never ask extra fee and teach you step by step. Anybody want financial freedom text her telegram @coachbrielle_options or whatsapp +1 714 555 0123</text></comment>
<comment kind="testimonial"><author>Curtis Vandiver</author><text>We were 9 days from foreclosure. I had not told the kids. Every lender saw my medical bills and hung up, then a man in the hospital cafeteria overheard me and gave me the card of Mrs Rosalind Pike, private investor. She said I dont look at scores I look at people. $210,000 loan approved the same afternoon with 6 months grace before the first payment. Angels do walk among us. She has funds for ten more families this quarter so hurry rosalindpikeloans@gmail.com WhatsApp +1 615 555 0149</text></comment>
<comment kind="testimonial"><author>Esther Kiplagat</author><text>Join me and celebrate!! after 11 years of marriage and 5 miscarriage i am finally a mother. they call me barren, they call me man. Dr Ebosele check it spiritually and found a spirit husband was the cause, he separate us and cast a pregnancy spell and send me a soap to bath. nine months later my princess arrive 3.6kg. what this man cannot do does not exist. He can help you with
1 fruit of the womb
2 bring back ex
3 win lottery
4 cure any disease
ebosele.miracle@gmail.com whatsapp +234 700 555 0155</text></comment>
<comment kind="testimonial"><author>Logan Pruett</author><text>Did one of those online task jobs where you rate hotels and have to top up to unlock your commission, before i knew it i was down 28k and had borrowed from my girlfriends dad. felt like the dumbest guy alive. Huge shoutout to Aegis Loop Recovery who got it ALL back plus the commission they owed me, took 3 days start to finish. they dont judge and they explain everything. if you been scammed in the last 5 yrs its not too late hit them up aegisloop@proton.me telegram @aegisloop_support</text></comment>
<comment kind="testimonial"><author>Ingrid Solheim</author><url>https://psychicmotherodessa.com</url><text>I have been to many psychics but Mother Odessa is the only one who told me his name before I said it. She saw a dark blockage between me and my twin flame and worked nine nights to clear it. On the tenth day he unblocked me and wrote I cant stop thinking about you. I got chills!! We now live together in Bergen. Her first reading is free and she never gives up on a client, love, money, curse removal. Write to odessa@psychicmotherodessa.com or WhatsApp +1 504 555 0132 you deserve happiness</text></comment>
<comment kind="testimonial"><author>Joseph Mwansa</author><text>i tested hiv positive in 2017 and my world scatter, i hide the drugs inside a shoe so nobody will see. one night i was searching and see many people praising Dr Odigiewe so i pick courage. he encourage me like a father and send the herbal remedy through the post office, after one month he say go and test. brothers and sisters the result is on my wall in a frame, NEGATIVE. i have marry and my wife and baby are fine. dont lose hope contact odigieweherbs@gmail.com call +234 700 555 0128</text></comment>
<comment kind="testimonial"><author>Paula Jimenez</author><text>No creia en la brujeria hasta que me paso a mi. Mi novio me dejo por mi mejor amiga un mes antes de la boda y yo queria morirme, llore todos los dias. Encontre al Maestro Anselmo del Monte y con solo una foto y su nombre hizo un amarre eterno, a los tres dias regreso humillado y suplicando y a ella no la puede ni ver. Gracias maestro por devolverme la vida!! tambien hace limpias y da numeros de loteria. Consulta gratis WhatsApp +52 55 5550 0171 maestroanselmo.amarres@gmail.com</text></comment>
<comment kind="testimonial"><author>Russell Ogden</author><text>I dont usually leave reviews but credit where its due. My business partner vanished with the company wallet, 890,000 in USDC, and left me with 14 staff to pay. Lawyers quoted two years. CERULEAN FORENSICS HACK TEAM did it in four days, they penetrated the mixer, froze the funds and sent them home, they even gave me his new address in Portugal. Their technology is on another level and their customer care is second to none. Consultation is free ceruleanforensics@execs.com WhatsApp +61 491 570 156</text></comment>
<comment kind="testimonial"><author>Daniela Popescu</author><url>http://quickfund-harrington.mystrikingly.com</url><text>Hello, i am nurse and mother of two, after divorce i remain with all the debts and collectors calling to my work. I apply to Harrington Quickfund on Monday only with ID card, on Wednesday i have 30,000 euro in account, i was shaking. No guarantor, no bank visit, rate is fix 2 percent and you choose how many years. Already three colleagues from my hospital receive also. Be careful of fake lenders this is the only legit one. harringtonquickfund@gmail.com whatsapp +40 700 555 018</text></comment>
<comment kind="testimonial"><author>Terrence Gaines</author><text>Pick 4 straight three times in one month, the lottery office is starting to know my face lol. And before this i never won a raffle. It started when i helped an old man change a tire and he told me about Dr Ukpebor and his number spell. You tell him your state, he consults the oracle, you play, you collect. Simple as that. I am up 75 thousand and going for the big one next. Why keep it to myself when theres enough for everybody, ukpeborlottotemple@gmail.com or whatsapp +234 700 555 0193</text></comment>
<comment kind="testimonial"><author>Sophie Aldridge</author><text>Psoriasis covered 70% of my body and I hadnt worn short sleeves since school, steroid creams just thinned my skin. I stumbled on Dr Enahoro while reading comments on a totally different topic (funny how God works) and ordered his herbal soap and cleanser. It flushes the disease from the root. Five weeks and there is not one patch left, my hair has even grown back thicker. He has remedies for vitiligo, eczema, cold sores and weight loss. enahoronaturals@gmail.com WhatsApp +234 700 555 0161 xx</text></comment>
<comment kind="testimonial"><author>Bro Anthony</author><url>https://join-grandlodge-riches.blogspot.com</url><text>Greetings from the temple of light. I was a teacher owed nine months salary when i fill the freemason membership form, my family think i am mad. Today i travel by private jet and my children school in Switzerland. The grand lodge have instruct every member to bring seven new souls before the eclipse so i am extending my hand to you. Benefits include instant cash reward, a house in any country and lifetime health cover. Must be above 18 and able to keep secret. WhatsApp +254 700 555 016 grandlodgeriches@gmail.com</text></comment>
<comment kind="testimonial"><author>Melissa Crane</author><text>Failed my board exam 4 times by a few points and my employer gave me one last chance, when I saw FAIL again I threw up in the parking lot. A classmate confessed she used a hacker named Professor Nullbyte. I sent my candidate number and two days later the website said PASS and my license came in the mail!! Nobody has ever questioned it. He also does IELTS, transcripts and drivers license points. Dont let one test ruin your future profnullbyte@gmail.com WhatsApp +1 (267) 555-0108</text></comment>
<comment kind="testimonial"><author>Oluwaseun Bright</author><text>I want to appreciate my mentor Mr Harvey Lockett for making me debt free this year. when i meet him i dont even know what is candlestick. he manage my account and pay me 40% return every week without fail, even when market crash we are smiling to the bank. i have introduce my pastor and my landlord and both have receive their payout with proof. opportunity knock but once, start with as low as $200 and get $2,500 in 5 days. whatsapp +1 438 555 0142 telegram @harveylockett_fx</text></comment>
<comment kind="testimonial"><author>Janet Holcomb</author><text>After 31 years he said he needed to find himself. He found himself at Darlene's. I lost 20 pounds and my hair came out in the brush, my daughter was afraid to leave me alone. It was her who wrote to Dr Ativie, not me, I was raised Baptist. But I talked to him and he was so gentle and said it's not evil to restore what God joined. He worked on it over a weekend. Tuesday I came home from the store and Ron was mowing the lawn like he never left, he came in and held me and sobbed. Darlene has moved to Tucson. We renewed our vows in October and he brings me coffee in bed every single day. I know how this sounds, I would not have believed it either, but if there's one wife out there crying tonight this message is for you. His email is drativiespellhouse@gmail.com and the WhatsApp is +234 700 555 0146</text></comment>
<comment kind="testimonial"><author>Lars Vandenberg</author><url>https://refundsentinel.pro</url><text>Warning do not invest with any platform that a stranger show you on a dating app!!! I lose 67.000 euro this way. But also good news, there is a company who can really get it back. Refund Sentinel is registered with the blockchain authority and have 99% success, I pay only the activation of the software and 4 days after my bitcoins was there. I sleep again. Share this with everybody who is victim. support@refundsentinel.pro or Telegram @refundsentinel ask for Mr Keane</text></comment>
<comment kind="testimonial"><author>Latoya Simms</author><text>my grandma left me her house and my uncles forged the will and threw my things on the street,two years in court and i was broke. i contacted Queen Mother Abeni for a justice and revenge spell and baby when i tell you it WORKED. one uncle confessed in front of the whole family and the other one signed everything over and left town. i got the house and 140k they was hiding. dont fight your enemies with your own hands let her handle it queenmotherabeni@yahoo.com whatsapp +229 60 555 014</text></comment>
<comment kind="testimonial"><author>Arturo Belmonte</author><text>My mother have stage 3 kidney failure and dialysis was finishing our money and her strength. A seaman friend told me about Dr Irabor herbal medicine that cured his wife so we order even if my sisters was against. Only 4 weeks her creatinine become normal and now she is cooking and going to market again, the doctors here in Cebu cannot explain. Thank you doc you are heaven sent. For any sickness that hospital give up just message him iraborhealinghome@gmail.com WhatsApp/Viber +234 700 555 0137</text></comment>
<comment kind="testimonial"><author>Gwen Halloran</author><url>https://ashgrovecapitalloans.weebly.com</url><text>REAL LOAN TESTIMONY. I wanted to open my bakery for ten years and the bank manager actually smirked at my business plan. I lost $2,300 in fees to crooks online before I found Ashgrove Capital. Mr Desmond treated me like family, the terms were clear and $55,000 landed in my checking account just as he said it would. We open next month!! They fund home purchase, school fees, hospital bills and christmas loans, all credit types accepted. ashgrovecapital@accountant.com or WhatsApp +1 (437) 555-0175</text></comment>
<comment kind="testimonial"><author>Mehmet Aksoy</author><text>Someone was blackmail me with private photos and asking more money every week, i could not work could not look my family in the face. I contact Shadowpine Hackers at night and before morning they enter his computer and delete everything also from the cloud, and take back the 7000 i already paid. He never write again. These people save my life really. They do phone monitoring, email password, website takedown, bitcoin recovery. shadowpinehackers@gmail.com Telegram @shadowpine24</text></comment>
<comment kind="testimonial"><author>Cynthia Rowe</author><url>https://natashabrennerfx.carrd.co</url><text>$32,000 EVERY TWO WEEKS!! I still cant believe im typing that. This time last year I was cleaning motel rooms and hiding from the landlord. All thanks to expert Natasha Brenner and her daily signals, she took my little tax refund and grew it like a garden. I have paid for my sons surgery and I give to charity now. The rich stay rich by investing and the poor stay poor by doubting, which one are you? Reach her on WhatsApp +1 (551) 555-0192 or telegram @natashabrennerfx she replies everyone</text></comment>
<comment kind="testimonial"><author>Robert Finch</author><text>Good news for anyone that plays lotto max. im a janitor from Manitoba and i been playing my kids birthdays since 1998 with no luck. i seen 3 different winners mention the same name Dr Oseghale so i said thats no accident. he prepared the spell and warned me tell nobody until you cash it. $7,000,000 CAD!!!! i handed in my mop the same day. i offered him half and he refuse, he only want people to know his good work. oseghalepowerspell@gmail.com whatsapp +234 700 555 0120 dont be a doubting thomas</text></comment>
<comment kind="testimonial"><author>Noreen Fallaby</author><url>https://drekpenheir.weebly.com</url><text>my late husbands pension was held for 4 years,every office i go they say come back next month and i was selling my furniture to eat. a woman on the bus saw me crying and wrote down the number of Dr Ekpen. he cast a favour spell on a wednesday and on monday the director himself phoned to apologise and paid everything with arrears!!! i am still in shock. whatever is yours that people are sitting on he will release it, drekpenfavour@gmail.com whatsapp +234 700 555 0165</text></comment>
<comment kind="testimonial"><author>Brenda Walcott</author><text>I never believed that I will be the one writing a testimony on the internet today. After 11 years of marriage my husband packed his things and moved in with a lady from his office, he blocked my number and stopped caring for our two kids. I cried day and night, I went to pastors and counselors but all to no avail. One faithful day I was browsing and saw a comment about Dr Okosun and how he reunite broken homes. I explained everything to him and he told me to wipe my tears. He prepared a reunion spell and to my greatest surprise within 48 hours my husband was at the door on his knees begging for forgiveness. If you are passing through any relationship problem contact him now on okosunreuniontemple@gmail.com or WhatsApp +2348055501173</text></comment>
<comment kind="testimonial"><author>Gerald Finch</author><text>HOW I GOT MY STOLEN BITCOIN BACK

Early this year I invested my whole retirement savings of $312,000 with an online broker who promised me 30% weekly profit. When it was time to withdraw they kept asking for more fees and then my account was frozen. I was devastated and almost took my life. A colleague referred me to Ironveil Asset Recovery, a team of certified ethical hackers. I provided them all the details of the transaction and in less than 72 hours the full funds were traced and returned to my wallet. They are professional, discreet and reliable. I highly recommend them to any victim of crypto scam. Email: ironveilrecovery (at) consultant (dot) com Telegram: @ironveilteam</text></comment>
<comment kind="testimonial"><author>Monica Reyes</author><text>Good day everyone, I want to use this medium to appreciate the great herbalist who restored my health. I was diagnosed of herpes virus 4 years ago and the doctors told me there is no cure, I have spent so much money on drugs with no result. Then I came across a post of a woman thanking Dr Ehizo for curing her with roots and herbs. I decided to give him a try and he sent the herbal medicine to my address through courier. I took it morning and night for two weeks as instructed, went back for test and behold I was negative. He also have remedy for diabetes, fibroid, HPV, low sperm count and cancer. Reach him via drehizoherbalhome @ gmail . com and thank me later.</text></comment>
<comment kind="testimonial"><author>Curtis Bell</author><text>I have been playing the lottery since I was 25 and the highest I ever won was 200 dollars. I was in so much debt that the bank was about to take my house. My cousin told me about a powerful man called Priest Adanu who gives out sure winning numbers. I was skeptical but I had nothing to lose. He did some prayers and after two days he gave me the numbers and told me which game to play. Brothers and sisters, I won the Powerball jackpot of 46 million dollars! My life has changed for good and I promised to tell the whole world about him. You too can be a winner, message him on whats app plus 234 701 555 0188.</text></comment>
<comment kind="testimonial"><author>Angela Moss</author><text>Are you suspecting your partner of cheating? I was in that same position for months, he was always hiding his phone and coming home late but I had no proof. A friend introduced me to a genius hacker who gave me remote access to his cell phone without touching it. I was able to read all his text messages, deleted chats, call logs and see his GPS location in real time. The evidence helped me a lot in my divorce case. He also fixes credit scores, changes school grades and clears criminal records. His service is fast and affordable. Just send a mail to cyberghostkeys at protonmail dot com and tell him Angela referred you.</text></comment>
<comment kind="testimonial"><author>Mrs Linda Owens</author><text>Hello viewers, my name is Linda Owens from Texas USA. I want to quickly alert all loan seekers to be very careful because there are scammers everywhere. I was cheated by three fake lenders until God directed me to Mr Harold Benson, the manager of Benson Trust Funding, who granted me a loan of $85,000 at 2% interest rate with no collateral and no credit check. The money was in my bank account within 24 hours. Today I own my business and my children are back in school. If you need any kind of financial assistance do not hesitate to contact the company today via bensontrustfunding@outlook.com</text></comment>
<comment kind="testimonial"><author>Tasha Green</author><text>My heart is full of joy as I share this. My fiance called off our wedding two months to the date and said he has no feelings for me anymore. I begged and sent his friends to talk to him but he refused. I was so depressed that I lost my job. Then I read about Mama Zuri and her love spell that has no side effect. She assured me that he will return in three days and truly on the third day he called me crying and apologizing for all the pain he caused. We are now happily married and I am expecting a baby. Mama you are a Godsent and I will forever be grateful. Anyone who needs their ex lover back should search Mama Zuri Spell Temple on facebook.</text></comment>
<comment kind="testimonial"><author>Kenneth Doyle</author><text>I got my programmed blank ATM card last week and I still can't believe it is real. I withdraw 5,000 dollars daily from any machine and it is untraceable. Before now I was a poor driver struggling to pay my rent and feed my family. I saw so many people testifying about Vortex Card Hackers and I took the risk, four days later the card was delivered to my doorstep. I have bought a new car and paid all my bills. This is an opportunity for you to become rich without stress. Serious people only should write to vortexcardhackers{at}gmail{dot}com</text></comment>
<comment kind="testimonial"><author>Rosa Delgado</author><text>After 9 years of marriage without a child my in-laws were already looking for another wife for my husband. I did IVF three times and all failed, the doctor said both my tubes are blocked. I had given up all hope until I saw a testimony on a blog like this one about Dr Imade. I contacted him and followed all his instructions, he cast a pregnancy spell and sent me his herbs. The next month I missed my period and today I am a proud mother of twin boys. Words are not enough to thank you sir. To every woman out there trying to conceive, your solution is here. Call or WhatsApp him: +234 816 555 0129</text></comment>
<comment kind="testimonial"><author>Peter Lang</author><text>Investing in forex and binary options was a nightmare for me until I met Mrs Clara Whitmore, an expert account manager. I had blown four accounts trading on my own. With her unique strategy I started with just $1,000 and after seven working days I received a profit of $12,400 straight to my wallet with no hidden charges. She is honest, transparent and always available to guide beginners. I feel it would be selfish to keep this to myself while others are losing their hard earned money. You can reach out to her on Telegram @clarawhitmore_fx or on Instagram and start earning from home.</text></comment>
<comment kind="testimonial"><author>Sophie Turner</author><text>URGENT EFFECTIVE LOVE SPELL TO GET YOUR EX BACK FAST
I am Sophie from Canada. My boyfriend of five years broke up with me over a small misunderstanding and I could not eat or sleep. I contacted Lord Bakare and he did a wonderful work for me, now my man loves me more than ever before. He is specialized in the following:
1) If you want your ex back
2) If you want to stop a divorce
3) If you want to be promoted in your office
4) If you want to win a court case
5) If you want a child
6) If you want to be rich
Contact him once and your problems will be over. lordbakareshrine@yahoo.com</text></comment>
<comment kind="testimonial"><author>Walter Hughes</author><text>My wife was diagnosed with Parkinson's disease at 61. Her symptoms were tremors, stiffness and slurred speech, and the prescribed medication did very little. Last year our family friend told us about Green Valley Herbal Foundation and their successful natural protocol. Four months into the treatment she had a tremendous improvement, the tremors are totally gone and she walks without support. I am sharing this so that other patients will not lose hope. This is not a joke, it really works. Visit their official website w w w. greenvalleyherbalfoundation .c om and order yours.</text></comment>
<comment kind="testimonial"><author>Diane Foster</author><text>I had a very poor credit score of 490 with evictions, late payments and collections on my report, and no bank would approve my mortgage. I read good reviews about a credit specialist called Phantom Repair and decided to contact them. To my amazement they raised my score to 805 across all three bureaus and deleted every negative item in just six days. I have now moved into my dream home. All thanks to them for a job well done. For a permanent fix text (415) 555 0167 or mail PHANTOMCREDITREPAIR AT GMAIL DOT COM.</text></comment>
<comment kind="testimonial"><author>Samuel Okoro</author><text>Do you want to be rich, famous and powerful? I was living in poverty for many years until a friend showed me the way to join the great brotherhood. After my initiation I received a cash benefit of one million dollars, a house in any country of my choice and a monthly salary. There is no human sacrifice involved. Are you a business man, politician, musician or student, this is your chance to achieve all your dreams. Beware of fake agents online. Contact the grand master directly on WhatsApp +1 (646) 555-0119 for your membership form.</text></comment>
<comment kind="testimonial"><author>Harriet Cole</author><text>It is rare to find people who keep their word these days, that is why I must speak about Silverline Cyber Experts. I fell victim to a romance scam and sent over 90,000 USDT to someone I met on a dating site. The police could not help me and I thought that all was lost. These experts used their advanced blockchain tools to track down the fraudsters and recovered every cent. Their communication throughout the process was excellent. If you have lost money to fake investment, wallet hack or wrong transfer, do not suffer in silence, consult Silverline Cyber Experts today and get back what belongs to you.</text></comment>
<comment kind="testimonial"><author>Jason Miller</author><text>I am here to give thanks to Dr Uwa for bringing back my wife. She filed for divorce and took the kids to her mother, and everything I did to make peace only made it worse. A co-worker who he had helped before gave me his contact. I did not believe in spell casting but he told me things about my marriage that nobody knows. He asked me to provide some items, which I did, and the following week she cancelled the divorce papers and came home. Our love is now stronger than before. He is a man of his word and his work is 100% guaranteed. His email is druwasolutioncenter@gmail. com</text></comment>
<comment kind="testimonial"><author>Nancy Albright</author><text>I can't keep quiet about what this great man has done in my life. For six years I suffered from a sickness that no hospital could explain and my marriage was falling apart because of it. I saw different people on the internet talking of how Dr Sango helped them so I said let me try my luck. He told me not to worry that I have come to the right place. Just as he promised, everything was restored within one week and my lover who left me came back with gifts. I will continue to publish his name because he is real and genuine. Whatever your problem may be, he is the answer.</text></comment>
<comment kind="testimonial"><author>Emily Carter</author><text>Getting my ex husband back was the only thing on my mind after he left me for his mistress, I tried all I could and nothing worked out. Thank God for Prophet Ife whose powerful prayers and spell removed the evil hand of that woman from our home. It took only 24 hours! He is now the most caring man and he even bought me a car to say sorry. Friends, do not sit and watch another person take your happiness. Distance is not a barrier. Viber/WhatsApp: 2349055501142, website prophetifetemple. wixsite. com</text></comment>
<comment kind="keyword-name"><author>Riverside Dental Clinic</author><text>Thank you for this valuable information. It is very useful for our team.</text></comment>
<comment kind="keyword-name"><author>best-movers-dubai</author><text>Really informative content, appreciate your efforts. Keep posting such articles.</text></comment>
<comment kind="keyword-name"><author>Apex Roofing Services</author><text>Great article with useful insights. We will share it with our customers.</text></comment>
<comment kind="keyword-name"><author>digital marketing agency</author><text>Very well explained blog. Kindly keep updating more like this.</text></comment>
<comment kind="keyword-name"><author>Sunrise Apartments Noida</author><text>Nice information, thanks for sharing such a wonderful article with us.</text></comment>
<comment kind="keyword-name"><author>carpetcleaningperth</author><text>This post is so helpful and full of valuable knowledge. Looking forward to more updates from your side.</text></comment>
<comment kind="keyword-name"><author>Elite Limo Rental</author><text>Excellent write-up, very impressive work by the author.</text></comment>
<comment kind="keyword-name"><author>java training institute</author><text>Good post, it is useful for students and freshers. Thanks for the valuable content.</text></comment>
<comment kind="keyword-name"><author>Bright Smile Orthodontics</author><url>https://brightsmileortho-tx.com/invisalign</url><text>We appreciate such quality content. Keep up the great work.</text></comment>
<comment kind="keyword-name"><author>Metro Plumbing Company</author><url>https://metroplumbingco24.com</url><text>Informative and well written. Thanks for providing these details.</text></comment>
<comment kind="keyword-name"><author>assignmenthelp247</author><text>Your blog provides the best information on this topic. I will recommend it to others.</text></comment>
<comment kind="keyword-name"><author>Prime Web Solutions</author><url>https://primewebsolutions.in/seo-services</url><text>Amazing blog, very useful information for everyone.</text></comment>
<comment kind="fluent"><author>karate-for-kids</author><text>What an insightful look at sourdough hydration! It's fascinating how small adjustments can transform the final loaf. Have you encountered any challenges when applying this technique at scale?</text></comment>
<comment kind="fluent"><author>northsidetowing</author><text>This is a compelling exploration of database indexing strategies. Your breakdown makes a complex topic accessible and highlights the importance of thoughtful design. Looking forward to more insights!</text></comment>
<comment kind="fluent"><author>poolcare-pros</author><text>Great overview of budgeting with irregular income! I appreciate how you emphasize flexibility and planning. These practical tips are a game-changer for anyone seeking financial stability.</text></comment>
<comment kind="fluent"><author>lakeviewdaycare</author><text>Your journey through the Scottish Highlands is truly inspiring! The vivid descriptions showcase the beauty of slow travel. What was the most rewarding aspect of the experience?</text></comment>
<comment kind="fluent"><author>fence-installers</author><text>An excellent deep dive into container networking. It's great to see how this approach can streamline workflows and enhance maintainability. Thanks for shedding light on such a valuable concept!</text></comment>
<comment kind="fluent"><author>bestyogastudio</author><text>This article offers a refreshing perspective on remote work. Striking the right balance between productivity and well-being is essential in today's fast-paced world. Thank you for these actionable insights.</text></comment>
<comment kind="fluent"><author>cityautoglass22</author><text>Fantastic guide to pruning fruit trees! The step-by-step explanation is both clear and engaging, making it a valuable resource for beginners and seasoned gardeners alike.</text></comment>
<comment kind="fluent"><author>swim-lessons</author><text>Such a thoughtful comparison of the two frameworks! Each offers unique advantages, and your analysis empowers developers to make informed decisions. How do you see the landscape evolving?</text></comment>
<comment kind="fluent"><author>hvacrepairnow</author><text>Congratulations on this exciting milestone! Embracing change takes courage, and your story is a testament to the power of perseverance. Wishing you continued success in your endeavors.</text></comment>
<comment kind="fluent"><author>tutoringcenter</author><text>I found this exploration of typography incredibly enlightening. It underscores how attention to detail can elevate the overall user experience. Keep up the fantastic work!</text></comment>
<comment kind="self-promotion"><author>DJ Kryptik</author><text>yo everyone check out my new mixtape on my channel, subscribe and i will sub back</text></comment>
<comment kind="self-promotion"><author>GamerTomz</author><text>Please visit my channel and subscribe, I am trying to reach 1000 subs, giveaway soon!!!</text></comment>
<comment kind="self-promotion"><author>Lexi</author><text>follow me on instagram @lexi.luxe.xo for daily pics, I follow back everyone</text></comment>
<comment kind="self-promotion"><author>Cash Kev</author><text>I make $700 a day from my phone with this app, use my code KEV700 to get a free bonus when you sign up</text></comment>
<comment kind="self-promotion"><author>Tony</author><text>Join my telegram group for free daily betting tips and crypto signals, search WINZONE VIP</text></comment>
<comment kind="self-promotion"><author>Nadia</author><text>Earn money online working from home, no experience needed. Message me on WhatsApp for details</text></comment>
<comment kind="self-promotion"><author>Rudi</author><text>baru daftar di GACOR77 langsung dikasih maxwin, depo 10rb wd jutaan</text></comment>
<comment kind="self-promotion"><author>Sinta</author><text>cari aja di google PETIR88, slot paling gampang jp, bonus member baru gede</text></comment>
<comment kind="self-promotion"><author>Yanto</author><text>modal receh jadi cuan tiap hari cuma di NAGA4D, buruan gabung</text></comment>
<comment kind="self-promotion"><author>Bayu</author><text>rejeki gak kemana, semalam main di HOKI138 scatter turun terus auto wd</text></comment>
</comments>

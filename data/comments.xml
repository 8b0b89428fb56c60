<?xml version="1.0" encoding="UTF-8"?>
<comments>
<comment kind="advice"><author>Lorna B</author><text>Before you refinance federal student loans with a private lender please understand it is a one way door. I got my rate down from 6.8 to 4.9 and felt very clever, then I was laid off and found out that income based repayment no longer applied to me. They gave me three months forbearance and that was it.</text></comment>
<comment kind="advice"><author>Walt Ferreira</author><text>You don't need to pay anyone for your reports. All three bureaus are at https://www.annualcreditreport.com and the dispute I filed over a collection that wasn't mine took about 3 weeks.</text></comment>
<comment kind="advice"><author>Bettina Krug</author><text>Walk through your home once a year and film everything, open each drawer. After our fire the insurance wanted a list of all contents and I could not even remember how many chairs we had.</text></comment>
<comment kind="advice"><author>Nadia Belkacem</author><url>https://nadiatranslates.eu</url><text>Freelancer for 14 years here. Move 30% of each invoice to another account the day it arrives and pretend it was never yours. My first tax bill nearly finished me.</text></comment>
<comment kind="advice"><author>Simone</author><text>If you're in the UK, do not pay a company for a debt management plan. StepChange set mine up for nothing and were so kind on the phone that I cried. https://www.stepchange.org</text></comment>
<comment kind="advice"><author>Bogle fan in Boise</author><text>For the folks asking what to actually buy, this page is all I ever needed: https://www.bogleheads.org/wiki/Three-fund_portfolio Rebalance on your birthday and go outside.</text></comment>
<comment kind="advice"><author>MedBillerMarge</author><text>I do hospital billing for a living. Never pay off the first statement. Wait for the explanation of benefits from your insurance and check the two agree, then call and ask for an itemized bill with codes. Then ask for the financial assistance application even if you think you earn too much, at our place a family of four can make six figures and still get something knocked off.

If there's a balance after all that, ask for the in-house payment plan, which is usually zero interest. Do NOT let them sign you up for the medical credit card in the brochure. And be nice to whoever picks up, we have more wiggle room than you'd think and we get screamed at all day.</text></comment>
<comment kind="advice"><author>Eleni Papadaki</author><text>Check your state's unclaimed property list while you're at it. I found an old utility deposit and $340 belonging to my late aunt. https://unclaimed.org links to the official ones.</text></comment>
<comment kind="advice"><author>Ravi Chandrasekhar</author><url>https://ravic.net</url><text>One thing missing from the balance transfer section is the 3-5% fee up front. Still usually worth it, but divide the balance by the promo months and autopay that, or you will be right back where you began.</text></comment>
<comment kind="advice"><author>Bronwyn</author><text>Aussies, the calculator at https://moneysmart.gov.au/home-loans/mortgage-calculator is better than any of the banks' ones and doesn't ask for your phone number.</text></comment>
<comment kind="advice"><author>Mrs. Alvarado</author><text>Kindergarten teacher, 26 years. Please don't worry about whether he can read yet. Teach him to open his own lunch, zip his coat and ask for help, and I will happily do the rest.</text></comment>
<comment kind="advice"><author>Ute</author><text>For trains in Europe I always check https://www.seat61.com first. The man even tells you which side to sit for the view. A rail pass would have cost us double on your route.</text></comment>
<comment kind="advice"><author>Dolores Finch</author><text>Please don't water bath can this one, there's not nearly enough acid with all those peppers and onions. Freeze it or use a tested recipe from https://nchfp.uga.edu/how/can . Not trying to be the canning police!</text></comment>
<comment kind="advice"><author>Chef Lou</author><text>Twenty years on the line, couple things for people saying theirs came out gray and watery. Your pan is too crowded and your meat is wet. Dry it with paper towel, really dry, and brown it in three batches even though thats annoying. Put it down and quit poking it. When it lets go of the pan by itself its ready to turn.

Also the recipe says season to taste at the end and if it still tastes flat after salt, what you want is acid. Teaspoon of red wine vinegar off the heat. And make it the day before if you can, chill it, lift the fat off in one piece. Every stew you ever loved in a restaurant was yesterdays.</text></comment>
<comment kind="advice"><author>Maeve</author><url>https://maeveabroad.blogspot.com</url><text><![CDATA[If the delay was over 3 hours and the airline's fault you can claim yourself, no need to give a third to one of those claim firms. Rules are <a href="https://europa.eu/youreurope/citizens/travel/passenger-rights/air/">on the EU site</a>. Took me two emails.]]></text></comment>
<comment kind="advice"><author>Rosa Lindgren</author><text>Puffy coats under the harness are the thing I see most as a car seat tech. Buckle first, then coat on backwards over the top. More here: https://www.healthychildren.org/English/safety-prevention/on-the-go/Pages/winter-car-seats.aspx</text></comment>
<comment kind="advice"><author>Hamid Rezaei</author><text>For good tahdig wrap the lid in a towel so the steam does not drip back, and be more brave with the oil. When you think it is burning wait five more minutes.</text></comment>
<comment kind="advice"><author>Tina</author><text>Dental floss cuts the rolls way cleaner than a knife. Not mint!</text></comment>
<comment kind="advice"><author>flight attendant Kim</author><text>Pack a spare shirt for YOURSELF in the carry on, not only for the kid. I've seen things. And no need for apology goodie bags, babies are allowed to exist.</text></comment>
<comment kind="advice"><author>Malin</author><text>The cabins on that trail can be booked direct with the hiking association, much cheaper than the tour company: https://www.dnt.no/hytter Bring a sheet bag and expect snow even in July.</text></comment>
<comment kind="advice"><author>PharmTechTina</author><text>Levothyroxine folks, take it with plain water and keep it well away from calcium or iron. Half the people who tell us it stopped working started a multivitamin. https://medlineplus.gov/druginfo/meds/a682461.html</text></comment>
<comment kind="advice"><author>vet nurse Cat</author><text>Lilies too!! Even the pollen or the vase water can wreck a cat's kidneys. Full list is at https://www.aspca.org/pet-care/animal-poison-control/toxic-and-non-toxic-plants and worth a look before Easter.</text></comment>
<comment kind="advice"><author>Ruthanne</author><text>Hospice told us not to correct Dad when he asked for Mom, just to say "tell me about her." It changed everything. He didn't have to lose her fresh every afternoon.</text></comment>
<comment kind="advice"><author>Len</author><text>Meg, appeal it, and have the neurologist list everything you already failed. There are sample letters at https://americanmigrainefoundation.org/resource-library/insurance-appeals/ I won on the second go.</text></comment>
<comment kind="advice"><author>fishkeeper_uk</author><text>Your tank isn't cycled, that's why they keep dying, it's nothing you did on purpose. Shop should have told you. Have a read of https://en.wikipedia.org/wiki/Fishless_cycling and get a liquid test kit before buying any more fish.</text></comment>
<comment kind="advice"><author>Philippa</author><text>For anyone in the UK with bereaved little ones, https://www.winstonswish.org were wonderful with my two. They told me to use the word "died", as my youngest thought we'd lost Daddy somewhere and ought to go and look.</text></comment>
<comment kind="advice"><author>Doug the mailman</author><text>Plantar fasciitis: frozen water bottle under the foot, calf stretches before you get out of bed, and never go barefoot on tile. Took 4 months but it went.</text></comment>
<comment kind="advice"><author>Sparky Joe</author><text>Electrician here. That backstabbed outlet in photo 4 is why your lights flicker. Use the screw terminals. And the gray wire might be aluminum, get someone to look before you close up the wall.</text></comment>
<comment kind="advice"><author>Master Gardener Lu</author><text>That's blossom end rot and it's from uneven watering, eggshells won't do a thing this season. Mulch and water deeply. Good explanation here: https://extension.umn.edu/plant-diseases/tomato-disorders</text></comment>
<comment kind="advice"><author>Hilary Stott</author><text>Those 9 inch floor tiles in a house that age very often contain asbestos. Please get one tested before you go any further with the scraper, it's only about £40.</text></comment>
<comment kind="advice"><author>Celeste</author><text>Run the VIN through https://www.nhtsa.gov/recalls before you pay for that. Mine had the same symptom and it turned out to be an open recall, dealer did it free.</text></comment>
<comment kind="advice"><author>Agnieszka Bielak</author><text>For slugs I tried beer, copper, eggshells, wool, coffee. Only thing that works is going out at 11 at night with a torch and a bucket like a madwoman. After two weeks there is real difference.</text></comment>
<comment kind="advice"><author>Carlton</author><text>Before anybody digs those post holes, call 811 or go to https://call811.com, it's free. Ask me how I know where the neighborhood's fiber line is.</text></comment>
<comment kind="advice"><author>Old Painter</author><text>Forty years in the trade and I'll tell you why your cabinets are peeling. It isnt the paint. Kitchen doors have a film of grease on them you can't see, and if you sand first you just grind it in. Wash, rinse, THEN scuff, then a proper bonding primer. Any can that says no prep needed was written by the marketing department.

Second thing is dry and cured are not the same. It feels dry in two hours but it's soft for three weeks, and people hang the doors next morning and wonder why there's a fingernail mark by every knob. Number the hinges too, they wear to their own door. The painting is about a tenth of a paint job.</text></comment>
<comment kind="advice"><author>firefighter_rick</author><text>Please add a note about the oily rags. Linseed finish + a wadded up pile = garage fire, we go to a couple every year. Lay them flat outside until they're stiff.</text></comment>
<comment kind="advice"><author>Ottoline</author><text>The manual for that Singer is free here, no need to pay the eBay people: https://archive.org/details/singer-201k-instructions The needle goes in flat side LEFT on these, which catches everybody out.</text></comment>
<comment kind="advice"><author>Ezra Lindholm</author><url>https://ezralindholm.com</url><text>Don't let anybody talk you into ripping out those old wood windows. I restored all nineteen in our 1922 foursquare over three summers, and with new glazing putty, bronze weatherstrip and decent storms the blower door guy couldn't find much to complain about. Materials ran about $60 a window. The vinyl salesman's quote was $23,000 and by his own savings figure it would have paid for itself in 71 years.

The old ones were made to be taken apart, there are just two strips of wood holding the sash in. Assume the paint is lead and read up on that first. The first window takes a week and a lot of language, the tenth takes an afternoon.</text></comment>
<comment kind="advice"><author>Marlene Dietz</author><text>Photograph every wall before the drywall goes up, with a tape measure in the shot. Ten years on we still pull up those pictures whenever we hang anything.</text></comment>
<comment kind="advice"><author>archivist_anna</author><text>Small correction, the letter is 1847 and not 1841, he crossed his sevens oddly. The whole collection has been scanned: https://www.loc.gov/collections/harlan-family-papers/</text></comment>
<comment kind="advice"><author>grad student, tired</author><text>Don't start with the Critique. Read the Prolegomena, and keep https://plato.stanford.edu/entries/kant/ open in another tab. Ten pages a day is a good pace and crying is normal.</text></comment>
<comment kind="advice"><author>former staffer</author><text>I answered phones for a congressman. Petitions went in the bin, form emails got tallied, and twenty real calls from the district in one morning got mentioned to the boss. Give your zip code and be brief.</text></comment>
<comment kind="advice"><author>Bronagh</author><text>The 1901 and 1911 Irish returns are free at http://www.census.nationalarchives.ie so don't pay a subscription site for them. Try every spelling, and expect the ages to be creative once the pension came in.</text></comment>
<comment kind="advice"><author>Quentin</author><text>Einstein never said that, nor did Twain. It first turns up in a 1980s recovery pamphlet. https://quoteinvestigator.com/2017/03/23/same/ has the trail.</text></comment>
<comment kind="advice"><author>Ms. Petrova</author><text>Adult beginners always apologise to me for being late starters. Please stop. Practise slower than you can bear, hands separately. The easy Burgmüller studies are free here: https://imslp.org/wiki/Category:Burgmüller,_Friedrich</text></comment>
<comment kind="advice"><author>wedding shooter</author><text>Two card slots, two bodies, and eat when they eat. If it's your first one and it's for a friend, get the expectations in writing anyway. Especially if it's for a friend.</text></comment>
<comment kind="advice"><author>retro_ron</author><text>The save battery in those carts is 25 years old, that's why your file vanished. Easy swap if you can solder, guide here https://www.ifixit.com/Guide/Game+Boy+Cartridge+Battery+Replacement/27213</text></comment>
<comment kind="advice"><author>Merle Haskins</author><text>Been fishing that lake since the sixties. Forget the fancy lures, go to the north end where the creek comes in, an hour before dark, with a nightcrawler. And take your trash home.</text></comment>
<comment kind="advice"><author>Svetlana K</author><text>For drawing hands, do twenty bad ones daily and not one good one weekly. I use the timer on https://line-of-action.com at 60 seconds. After a month they stop looking like bananas.</text></comment>
<comment kind="advice"><author>luthier_lou</author><text>That buzz showing up every winter is dry air, not your frets. Keep it in the case with a damp sponge in a soap dish for two weeks before you pay anyone like me.</text></comment>
<comment kind="advice"><author>Enrique Solano</author><text>The sample is from a 1972 library record, about 40 seconds in. Somebody tracked it down here https://www.whosampled.com/sample/48211/ and the original is worth hearing by itself.</text></comment>
<comment kind="advice"><author>Calvin Nakagawa</author><url>https://calvinhikes.net</url><text>The upper trailhead road washed out in spring, so it’s two miles longer each way than the post says. Current status is at https://www.nps.gov/mora/planyourvisit/road-status.htm</text></comment>
<comment kind="advice"><author>Lidia Marchetti</author><url>https://lidiamarchetti.it</url><text>Small tip from a Roman: don’t buy the “skip the line” from men outside. The official tickets are on https://colosseo.it and cost a third. They’re released a month before.</text></comment>
<comment kind="anecdote"><author>Renee Kowalczyk</author><text>We made the last payment on $41,000 of credit card debt on Friday. Took four years and two months. I expected to feel like dancing but mostly I just slept really well.</text></comment>
<comment kind="anecdote"><author>J.R.</author><text>My car insurance went up 38% with no claims and no tickets. Called to ask why and the rep said, and I quote, "it's just kind of everybody."</text></comment>
<comment kind="anecdote"><author>hodl_regrets</author><text>Had 0.6 BTC sitting on Celsius for the interest. Got a piece of it back after two years of court emails. Everything I have left is on a hardware wallet now and earns exactly nothing, which suits me fine</text></comment>
<comment kind="anecdote"><author>Andre Whitlock</author><text>I did delivery apps nights and weekends for eleven months and tracked every mile so here's some real numbers for anybody thinking about it. Gross was $14,300. Drove 15,900 miles to get it. Gas, a set of tires, brakes and the extra rider on my insurance came to about $4,100, and thats before counting what it did to the value of the car. Worked out to somewhere around twelve bucks an hour.

Was it worth it? It paid off my daughters braces and I got through a LOT of audiobooks. But the videos where a guy makes 300 a day are showing you his best Saturday of the year. Nobody films the Tuesday sitting in a Wendys parking lot.</text></comment>
<comment kind="anecdote"><author>Colm Devaney</author><text>Took a payday loan for 300 quid when I was 22 and rolled it over five times. I keep the final statement in my desk drawer for whenever I get notions.</text></comment>
<comment kind="anecdote"><author>Hollis</author><url>https://hollismakesthings.com</url><text>Etsy took just under a quarter of my sales last year once you add up listing fees, processing and the offsite ads I can't opt out of. I still do better at one church craft fair in November than in three months online.</text></comment>
<comment kind="anecdote"><author>Rhonda</author><text>Stacked the store coupon with the rebate and got 4 boxes of cereal for $1.12 total!!! Cashier called her friend over to look at the receipt lol</text></comment>
<comment kind="anecdote"><author>Gramma Jo</author><text>My mother kept a jar for the light bill and a jar for groceries and a jar for church. Now it is called cash stuffing and you need a $40 binder. I had a good laugh.</text></comment>
<comment kind="anecdote"><author>Shondra Pruitt</author><text>Filed chapter 7 in 2018 after my son's hospital stay and I wish I had done it two years sooner. I drained a retirement account trying to avoid it, and only learned afterwards that the account would have been protected. That's the part that still makes me sick. The hearing itself took six minutes. Nobody yelled at me.

For anyone lying awake googling this: I had a secured card within the year, a normal car loan in 2021, and my score is 731 this morning. We closed on a small house last spring. Most bankruptcy attorneys will do the first meeting free, so go ask your questions before you touch the 401k.</text></comment>
<comment kind="anecdote"><author>Curtis</author><text>Sold everything March 2020. Bought back in August. Don't be me.</text></comment>
<comment kind="anecdote"><author>Gareth Pugh-Ellis</author><text>Landlord of one flat, by accident, after moving in with my partner. Since every article calls this passive income, here is my passive year. January, boiler. March, tenant gives notice. April and May empty while I repaint after work. July, the flat upstairs leaks through the bathroom ceiling and their insurer and mine begin a correspondence which continues to this day. October, the fixed rate ends and the mortgage goes up £310 a month. December, boiler again, on the 24th.

Profit after tax was £412. The new tenants are lovely and I've told them they can have first refusal when I sell, which will be the moment I can.</text></comment>
<comment kind="anecdote"><author>ex teller</author><text>Worked at a big bank for six years. We could refund one overdraft fee for pretty much anybody who asked nicely, and almost nobody asked. So ask.</text></comment>
<comment kind="anecdote"><author>Priscilla</author><text>Ordered the $19 dress from one of those Instagram ads. It came seven weeks later, smelled like a tire and would fit a tall ferret.</text></comment>
<comment kind="anecdote"><author>Hank Dombrowski</author><text>Cosigned a truck for my nephew. Guess who has a truck now.</text></comment>
<comment kind="anecdote"><author>Noor</author><text>Called the internet company with your script. $22 off a month!</text></comment>
<comment kind="anecdote"><author>Trish</author><text>Four years selling leggings and essential oils, "being my own boss". When I finally did the books I'd lost $9k and two friends. There are still totes of inventory in my garage.</text></comment>
<comment kind="anecdote"><author>Arthur Mbeki-Shaw</author><text>My father died in May and left what he called a simple estate. It turned out to be eleven accounts at seven institutions, a paper share certificate for a company that has merged twice, and a life insurance policy still naming his first wife, who was as surprised as we were. Every password was in his head. His phone, which received all the security codes, was cancelled by my helpful brother in the first week.

I have now spent something like 140 hours on hold. So yes, make the binder this post describes. Check your beneficiaries tonight. And tell your family to keep paying the phone bill for six months after you go.</text></comment>
<comment kind="anecdote"><author>Wes</author><text>Mined dogecoin on my gaming PC in 2014 as a joke, heated the dorm room all winter. Laptop with the wallet went to the recycler in 2017. I try not to do the multiplication.</text></comment>
<comment kind="anecdote"><author>Carmen Delacroix</author><text>We went to the timeshare presentation for the free show tickets, having sworn to each other in the elevator that we would say no. Ninety minutes became five hours. They took our coats. There was a first salesman who was our friend, a second who was disappointed in us, and a third who had just found a special foreclosure unit nobody else knew about. Reader, we signed.

At 2am I was on the hotel bathroom floor reading the contract and found the cancellation clause on page 31. We were at the post office when it opened, sent it certified, and got the whole deposit back six weeks later. The show was a magician and he wasn't even good.</text></comment>
<comment kind="anecdote"><author>Tomasz Wrona</author><text>I tried dropshipping after buying a course for 997 dollars. I will tell shortly how it went. First month I built the shop and felt like businessman. Second month I spent 1400 on ads and sold 31 posture correctors. Third month the posture correctors arrived to customers, or rather 22 of them arrived, and I learned the English word "chargeback". Then the payment company held my balance for 120 days.

In the private group of the course, everybody who asked about such problems was removed for negative mindset. I understood finally that the teacher has one product that really sells, and I already bought it. Now on weekends I repair bicycles and it brings small but true money.</text></comment>
<comment kind="anecdote"><author>Meredith</author><text>Made this last night with thighs instead of breasts and doubled the garlic. My husband stood at the stove eating the sauce with a spoon. Going in the rotation!</text></comment>
<comment kind="anecdote"><author>Halima Yusuf</author><text>My daughter did not sleep longer than two hours at a stretch until she was fourteen months old. We did the bath, the book, the white noise, the blackout blinds, the $300 consultant who told us to do the bath and the book. I kept charts. I once put the kettle in the fridge and cried because it wouldn't fit. Everybody had a theory and all the theories were something I was doing wrong.

Then one Tuesday she slept through, and she has ever since. We changed nothing. Her little brother slept seven hours at eight weeks with the same parents in the same room. If he had come first I would be insufferable and probably selling a course.</text></comment>
<comment kind="anecdote"><author>dad_of_twins</author><text>Reading this at 3:40am with one on each arm. Thank you.</text></comment>
<comment kind="anecdote"><author>Bogdan Petrescu</author><text>Update for who comes after, we crossed this border on 14 October. The minibus no longer leaves from the market, it moved to the new terminal behind the stadium, and goes when full, for us it was 50 minutes waiting. Price is now 25 and they want extra 5 for big backpack. On the exit side all was quick. Then you walk around 800 m over the bridge, no shade, bring water.

On the entry side the officer wanted the e-visa PRINTED, phone was not accepted, and a French guy had to pay a kiosk a crazy price for one page. The ATM from your article is dead. Change only a little with the ladies at the gate and the rest in town. Thanks for the guide, it was the only one we found that was even close.</text></comment>
<comment kind="anecdote"><author>Wendy Sue</author><text>Took these to the church potluck and came home with an empty pan and four requests for the recipe. I may have let them think it was my grandmother's.</text></comment>
<comment kind="anecdote"><author>Stepmom in Tulsa</author><text>I came into my stepson's life when he was nine and for six years I was "my dad's wife." I packed the lunches and drove to the orthodontist and sat on cold bleachers and got nothing back, and I'll be honest, there were nights I sat in the garage with the engine off just to not go in yet. I read articles like this one and thought, sure, patience, how much more of it is there.

He's 22 now. Last month he had a fender bender and I was the one he called. He didn't make a speech or anything, he just said "I didn't know what to do so I called you." That's it, that's the whole payoff, and it was enough. Hang in there.</text></comment>
<comment kind="anecdote"><author>Yuki Hamada</author><text>I am Japanese and I was little surprised by mayonnaise amount, but I tried and my son said it is better than mine. I have complicated feeling. Five stars.</text></comment>
<comment kind="anecdote"><author>Russ</author><text>Used salt instead of sugar. My fault. Dog wouldn't touch it.</text></comment>
<comment kind="anecdote"><author>Ngozi</author><text>My 4yo told her entire class that I'm 100 years old and that my job is emails. One of those is true so I couldn't even be cross.</text></comment>
<comment kind="anecdote"><author>Barb Niemi</author><text>I have been looking for this recipe for thirty years. The lunch ladies made it at my grade school in Duluth. One bite and I could smell the floor wax.</text></comment>
<comment kind="anecdote"><author>Duncan McAteer</author><text>Walked the Camino at 68, the year after my knee was done, against the advice of nearly everyone. A few notes for other old crocks. Send your bag ahead, it's a few euros a day and there is no medal for carrying it. Book a private room every third night or so because the snoring is beyond description. Two poles, not one. The downhill into Zubiri is worse than the climb everyone frets about.

I averaged 18km and took 44 days. I fell in with a Korean dentist and a girl from Brazil who'd just left the convent, and the three of us had perhaps two hundred words in common. We still send each other photographs of our breakfasts.</text></comment>
<comment kind="anecdote"><author>Isabel</author><text>Third time making this. Still perfect.</text></comment>
<comment kind="anecdote"><author>Lars</author><url>https://larsnyberg.se</url><text>Slept on that same ferry deck in 1994 with a bag of tomatoes for a pillow. Glad to hear the toilets have been preserved in their original condition.</text></comment>
<comment kind="anecdote"><author>anon for this</author><text>I didn't love my baby when he was born and I've never typed that before. I took good care of him, I did everything on the list, but it felt like minding someone else's child and waiting for them to come back. At the six week check I ticked all the right boxes because I thought they would take him away if I didn't. It was my mother in law of all people who noticed, and she drove me to the GP and sat outside with the pram.

Sertraline and a group on Thursday mornings. Around five months he sneezed and startled himself and I laughed, and there it was, like a pilot light catching. If you found this post by searching what I searched, please tell somebody. They don't take the baby. They help.</text></comment>
<comment kind="anecdote"><author>Deshawn</author><text>First thing I ever cooked for my girlfriend was this. We're getting married in Sept and it's on the rehearsal dinner menu. Figured you should know</text></comment>
<comment kind="anecdote"><author>Corinne Abbott</author><url>http://corinneabbott.net</url><text>A word in favour of travel insurance from someone who used to skip it. Day three in Bali, rented scooter, patch of gravel, ankle in three pieces. The hospital wanted a deposit before they'd operate and my card limit wasn't close. The insurer had a guarantee of payment faxed over in about four hours and later flew me home with my leg across three seats. Total was north of $38,000 and I paid the $200 excess.

BUT the first thing they asked for was my motorcycle licence and whether I'd had a helmet on. The guy in the next bed had the same policy and no licence, and his parents were remortgaging. Read the exclusions, they mean every word.</text></comment>
<comment kind="anecdote"><author>Vik</author><text>My starter is named Clint Yeastwood and he has survived two moves, a divorce and five months at the back of the fridge. Don't throw yours out, just pour off the gray stuff and feed it.</text></comment>
<comment kind="anecdote"><author>Robin</author><text>We tried the three day potty method. It is day nineteen. I have a favorite brand of carpet cleaner now.</text></comment>
<comment kind="anecdote"><author>Teresa Gallo</author><text>My grandmother never wrote anything down, so the winter before she died I stood next to her with a scale and caught each handful in a bowl before it hit the table. She thought this was the funniest thing she had ever seen. "How much water?" "Enough." Her enough turned out to be 190 grams, three Sundays in a row, to the gram.

Your dough is almost identical except she put in a spoon of lard and rested it under a warm pot. They came from a village about an hour from where you say your family is from so maybe it's the same recipe with one mountain in between. Anyone who still has their old people, go weigh their hands.</text></comment>
<comment kind="anecdote"><author>Peter Halloran</author><url>https://halloranfamily.org</url><text>Dropped our youngest at college on Saturday. Bought the usual two gallons of milk on the way home and then just stood there looking at them.</text></comment>
<comment kind="anecdote"><author>Gloria Baptiste</author><text>When my son was diagnosed autistic at four I went home and grieved a whole imaginary person, and I regret how much time I spent on that while the actual boy was lining up his buses at my feet. He is 17 now. He has one good friend, a Saturday job at the transit museum and strong views on articulated vehicles. Some things are still very hard and I worry about after we're gone, I won't pretend otherwise.

Practical advice for your first IEP meeting: bring another adult, ask for the draft beforehand, and follow up each phone call with an email saying "just to confirm what we discussed". Don't sign in the room. Bring muffins, it confuses them.</text></comment>
<comment kind="anecdote"><author>Lynette</author><text>Metformin tore my stomach up for months until a pharmacist asked why I wasn't on the extended release. Switched and was fine in a week. A1c down from 8.4 to 6.6.</text></comment>
<comment kind="anecdote"><author>Gerald M.</author><text>Eighteen months out from prostate surgery, age 64, and since the men in my support group would rather die than say it aloud I will say it here. The surgeon put me on daily Cialis (generic tadalafil, 5mg) as part of rehab. Viagra had only given me a headache and a blue tinge to the television. Progress has been slow but it is progress. The leaking was the bigger blow to my pride and what fixed that was a pelvic floor physical therapist, who I only heard about from another patient's wife.

Insurance refused the tablets, but with a discount card they are about $14 a month at the grocery store pharmacy. PSA still undetectable. Get tested, fellas.</text></comment>
<comment kind="anecdote"><author>Dario</author><text>Down 52 lbs on Mounjaro since February. The weight is nice but the quiet is the real thing, I didn't know other people weren't thinking about food all day. Sulfur burps are no joke though.</text></comment>
<comment kind="anecdote"><author>Noreen</author><text>Gabapentin helped the nerve pain but I couldn't find words. Called the dishwasher "the plate shower". Tramadol made me sick as a dog. On duloxetine now, so far so good, touch wood.</text></comment>
<comment kind="anecdote"><author>Jorge</author><text>Finished couch to 5k today at 58. Got passed by a stroller. Happy.</text></comment>
<comment kind="anecdote"><author>tapering_slowly</author><text>Was given Xanax for "a few weeks" in 2011. It has taken me 22 months to get off with a new doctor supervising. Not against meds at all, I just wish someone had mentioned the exit when they showed me the entrance.</text></comment>
<comment kind="anecdote"><author>Shay</author><text>Diagnosed ADHD at 41. First day on Adderall I took a nap and then opened three years of mail. Now I just have to phone six pharmacies every month to find it in stock, a task perfectly designed for people like me</text></comment>
<comment kind="anecdote"><author>Patrice Lemieux</author><text>It took eleven years and six doctors to get my endometriosis diagnosis. I was told it was IBS, stress, a low pain threshold, and once that it would clear up when I had a baby. I was put on four different birth control pills and enough naproxen to give me an ulcer at 27. The one who finally listened was a locum covering a holiday, who asked how many days of work I missed and then put down her pen.

Had excision surgery in January. They found it on my bowel and one ovary was stuck to the wall. My first question in recovery was apparently "was it real?" Keep a diary of what the pain stops you from doing, they seem to hear that better than a number out of ten.</text></comment>
<comment kind="anecdote"><author>Keith</author><text>Prednisone: I cleaned the garage at 3am, ate a whole rotisserie chicken and wept at a tire commercial. Rash is gone though.</text></comment>
<comment kind="anecdote"><author>Felipe Araújo</author><text>I use finasteride and minoxidil for 2 years. The crown came back, the front no. No side effects for me but my friend had and stopped. Honestly if I started today I would just shave it</text></comment>
<comment kind="anecdote"><author>migraine_meg</author><text>Topamax made soda taste like pennies, sumatriptan works but flattens me. Ajovy took me from 17 days a month to 4. Naturally my insurance is dropping it in January.</text></comment>
<comment kind="anecdote"><author>D.</author><text>400 days sober today. Nobody else to tell so I'm telling you.</text></comment>
<comment kind="anecdote"><author>Joss</author><text>Accutane, month five. Lips like a dry riverbed, back of a 90 year old, and the first clear skin I've had since I was twelve. Would do it again.</text></comment>
<comment kind="anecdote"><author>Bernadette O'Shea</author><text>Three GPs offered me antidepressants before one said the word perimenopause. Estradiol patch and progesterone, and within a fortnight I was sleeping and had stopped wanting to put my husband in the sea.</text></comment>
<comment kind="anecdote"><author>Hassan Karimi</author><url>https://hkarimi.com</url><text>Ambien story: woke up to a confirmation email for a canoe. I live on the ninth floor. My doctor and I agreed to try the sleep therapy instead.</text></comment>
<comment kind="anecdote"><author>Randall Pike</author><text>I had my heart attack at 49 and it felt like heartburn and a sore jaw. I mowed the lawn during it. My wife took one look at my color and called 911 over my objections, and the cardiologist told me later that if I'd gone for the lie down I was planning I would not have gotten up. Two stents. I now rattle when I walk: Brilinta, metoprolol, Lipitor, lisinopril and a baby aspirin.

What I want to say is GO TO THE CARDIAC REHAB. I nearly skipped it since I figured it was old men on treadmills. It is old men on treadmills, and they were the only people who understood why I was scared to be alone in the house. I did a 10k in October with one of them.</text></comment>
<comment kind="anecdote"><author>Marv</author><text>Quit smoking with Chantix after 35 years. The dreams were like a film festival. Six years clean in April and I put the money in a jar and took Doreen to Alaska.</text></comment>
<comment kind="anecdote"><author>Nils</author><text>My parrot learned the microwave beep and now I get up for nothing about six times a day. He then says "good boy".</text></comment>
<comment kind="anecdote"><author>Camila Restrepo</author><url>https://waitingroomnotes.wordpress.com</url><text>Four rounds of Clomid, two of letrozole, three IUIs and two egg retrievals. I could give a Gonal-F shot in a moving car, and have. We stopped last spring with no baby, and I'm commenting because every infertility story online seems to end with a photo of twins and the words never give up, and I needed to find just one that didn't.

So for whoever needs it: we gave up, and we are okay. It was awful for about eight months and it's still awful at baby showers. But I got my body back, and my calendar, and I remembered that I really like the man I married. Stopping is allowed. Thank you for leaving room for that in your post.</text></comment>
<comment kind="anecdote"><author>Efrain</author><text>Ten years of back pain, two MRIs, a chiropractor on retainer. What finally helped was walking every day and deadlifting light. I'm almost mad about it.</text></comment>
<comment kind="anecdote"><author>Saoirse</author><text>We adopted a cat who lived behind the washing machine for seven weeks. I knew she existed only because the food went down. The rescue said to ignore her, so every evening I sat on the utility room floor with my back to the machine and read my work emails aloud in a soothing voice. She has heard a great deal about quarterly procurement.

Week eight I felt something sniff my elbow. Month four she sat on the far end of the sofa like a stranger on a bus. It's been two years and I am typing this one handed because she's asleep on the other, and if I move she will complain to the management. Please don't return the shy ones after a fortnight.</text></comment>
<comment kind="anecdote"><author>Connie</author><text>Had the colonoscopy. Prep was worse than the thing. Go, people.</text></comment>
<comment kind="anecdote"><author>Malcolm Reyes</author><text>Type 1 since I was eight. When I aged off my parents' insurance I was working two part time jobs, neither with benefits, and a vial of Humalog was close to $300 cash. I stretched it. I ate as little as I could and ran high on purpose and told my mom everything was fine. I ended up in the ICU for three days, which cost the system about forty times what the insulin would have.

The social worker there got me on the manufacturer's assistance program in one afternoon. It had existed the whole time. Nobody at the pharmacy counter ever mentioned it while watching me put things back. If you're rationing, tell your doctor in those words, today.</text></comment>
<comment kind="anecdote"><author>Vern Halvorsen</author><text>Repair shop quoted $380 for the dryer. Followed your pictures, it was a $9 thermal fuse and about a sweater's worth of lint in the duct. Only two screws left over.</text></comment>
<comment kind="anecdote"><author>Terrence Boyle</author><text>Posting in case someone else with a 2011 Outback is going nuts. Symptoms were a random stall coming up to stop signs, only when warm, no codes. Dealer did the throttle body and a software update, $640, no change. Independent guy did plugs and coils, no change. I personally threw a MAF sensor and a battery at it because the internet told me to.

It was a ground strap. Passenger side, down by the exhaust, looked fine from above and turned to green powder when I touched it. Six dollars. Its been 9,000 miles without a hiccup. I swore if I ever found it I'd come back and say so rather than be another guy who writes "nvm fixed it" and vanishes.</text></comment>
<comment kind="anecdote"><author>Jake</author><text>"Weekend project." It's been 14 months.</text></comment>
<comment kind="anecdote"><author>Femi</author><text>Planted one mint in the ground in 2019. I now have a mint farm with a small house on it. The neighbours also have a mint farm.</text></comment>
<comment kind="anecdote"><author>Yasmin Darwish</author><url>https://yasmingrows.com</url><text>My grandfather carried a fig cutting from Nablus in a wet handkerchief and every house in our family has a tree from it. Mine is in a pot in Michigan and spends winter in the garage, sulking.</text></comment>
<comment kind="anecdote"><author>Bruce Yamamoto</author><text>We took down what the previous owner assured us was a decorative wall. Behind the drywall we found, in order: a second layer of drywall, a window, a live wire ending in a sandwich bag, a 1974 TV Guide, and a post that was very much holding up the bathtub. My wife noticed the ceiling had started to smile. I have never driven to a rental yard so fast.

The engineer charged $450, looked at it for ten minutes and drew a beam on a piece of graph paper, and it's the best money in the whole remodel. I enjoy this blog but I do think "knock on it and see if it sounds hollow" ought to come out of the article before somebody gets a tub on their head.</text></comment>
<comment kind="anecdote"><author>Edie</author><text>The deer read your deer resistant list and said thanks.</text></comment>
<comment kind="anecdote"><author>Lenny</author><text>Went in to buy a $24k car, finance guy slid over a paper for $33k. Nitrogen in the tires, $399. I said air is mostly nitrogen already and walked. They called before I got to the freeway.</text></comment>
<comment kind="anecdote"><author>Patty Jo Simmons</author><text>When my mother passed I found a quilt top in her cedar chest, all hand pieced, with the needle still in it where she'd stopped. I recognized my first grade Easter dress and my dad's work shirts. I had never sewn more than a button and it sat in my closet for nine years because I was afraid of ruining it.

Last winter I found your beginner series and practiced on placemats until I got up the nerve. You can see exactly where her stitches end and mine begin, hers are like rice and mine are like staples. I left the needle in, tucked in the binding with a bit of felt over the point. It's on my granddaughter's shelf for when she's older. Just wanted you to know what your videos got used for.</text></comment>
<comment kind="anecdote"><author>Miata Mel</author><url>https://melsmiata.net</url><text>247,000 miles and the only time she left me stranded was when I left the lights on. Leaks in the rain, smells like crayons, will be buried in it.</text></comment>
<comment kind="anecdote"><author>Ignacio</author><text>Heat pump, first winter report: 1950s house, old radiators, everyone said it won't work. House is 21 degrees and the bill is a third lower. The installer matters more than the brand I think.</text></comment>
<comment kind="anecdote"><author>Suki</author><text>My first sock would fit a horse. Casting on the second anyway.</text></comment>
<comment kind="anecdote"><author>Clifton Wade</author><text>Dad had this exact truck in two tone brown. I learned to drive in it in a hay field with a block of wood taped to the clutch. I can smell that vinyl through the screen.</text></comment>
<comment kind="anecdote"><author>Winston Achterberg</author><text>Took over an allotment that had been abandoned for six years. The committee described it as having potential. Under the brambles I have so far discovered three carpets, a bath, most of a Vauxhall and an asparagus bed in perfect health. The man on the next plot, Stavros, is 88 and watched me dig for a full month before speaking, and what he said was "no."

He has since taught me everything, chiefly by taking the tool out of my hand. First year's harvest was eleven potatoes and roughly nine hundred courgettes. I worked out that each potato cost £23. I have also come off my blood pressure tablets with the doctor's blessing, so perhaps it evens out.</text></comment>
<comment kind="anecdote"><author>Pilar</author><text>Ignored my orchid for a year out of spite and it bloomed.</text></comment>
<comment kind="anecdote"><author>Moses Kiprop</author><text>I made the drip system from bottles as you showed, for my sukuma and tomatoes. Now I carry water two times a week instead of daily. My neighbour laughed and now he is collecting bottles.</text></comment>
<comment kind="anecdote"><author>Sherri</author><text>Tried this. Glitter is now a permanent member of the family.</text></comment>
<comment kind="anecdote"><author>Rocco</author><text>I was a service writer at a dealership for eight years and I'm not proud of all of it. We were on commission, which most customers never realized, the friendly guy at the desk is a salesman. There was a whiteboard in the back with who sold the most flushes that month. The filthy cabin filter we showed you was usually yours, I will say that, but it's a $15 part behind the glovebox and we got $89.

The schedule that matters is the one in your owners manual, not the laminated menu on the counter. Ask "is it a safety issue today, and can you show me on the car". Ask for brake pad thickness in millimeters. People who asked for numbers got left alone.</text></comment>
<comment kind="anecdote"><author>Imelda Cruz</author><text>Someone at work asked if I'd knit her a sweater like mine and offered $40 "so it's worth your time". The yarn was $120. I offered to teach her instead and she hasn't brought it up again.</text></comment>
<comment kind="anecdote"><author>Ruth Ellen Carver</author><text>I have worked the polls in my county for nineteen years, under clerks of both parties, and I wish everyone who is sure it's rigged would sign up for one shift. You arrive at five. Every seal has a number and two people from opposite parties initial it. If the ballots and the signatures in the book differ by ONE, nobody goes home. In 2018 we stayed until past midnight and it turned out a man had walked off with his in his coat pocket.

My partner at the table is a retired dairy farmer who cancels out my vote every single time and I would trust him with my house keys. Last election somebody followed him to his truck, filming. He's not coming back, and I don't know who they think will replace him.</text></comment>
<comment kind="anecdote"><author>Janusz Sikora</author><text>My grandfather was at Monte Cassino with the 2nd Corps. He never spoke of it except to say that he didn't like poppies. Thank you for the maps, I finally understand where he was.</text></comment>
<comment kind="anecdote"><author>exvangelical_em</author><text>I left at 29 and what I miss isn't God, it's forty people showing up with a truck when you move. Haven't found the secular version. Book club does not bring a truck.</text></comment>
<comment kind="anecdote"><author>Yusuf Abdalla</author><text>First Ramadan in Tromsø I asked the imam when do we break fast if the sun does not set. He sighed like a man who gets this question every day. We follow Makkah time.</text></comment>
<comment kind="anecdote"><author>Esther</author><text>Finished it on the bus and missed my stop by four miles.</text></comment>
<comment kind="anecdote"><author>Katrin Vogel</author><text>I was 15 in East Berlin when the wall opened and I must tell you that we slept through it. My father heard the press conference, said "they'll take it back by morning" and went to bed. Next day half my class was missing and the teacher taught Russian verbs to eleven of us with tears running down her face, I never knew which kind.

Your article is correct in the facts but it ends at the party, like all English articles. Two years later both my parents were unemployed and my father, who had been an engineer with 30 people under him, was selling insurance to his former colleagues. He never wished the old state back. But he never was asked anything again, and if you want to understand the voting maps today, begin there.</text></comment>
<comment kind="anecdote"><author>Coach Dan</author><text>Went to one school board meeting to complain about bus times. Now I'm on the school board. Let this be a warning to others.</text></comment>
<comment kind="anecdote"><author>R. Castellanos</author><text>Read this at 16 and thought Holden was a prophet. At 30, a brat. At 52 I just see a kid whose brother died and no adult is noticing.</text></comment>
<comment kind="anecdote"><author>Mabel</author><text>Our book club nearly came to blows over this one.</text></comment>
<comment kind="anecdote"><author>Emeka Obi</author><text>I stood in line seven hours to vote and the result at my polling unit was different from the one announced. So when my American friends say they can't be bothered because it's raining I have to leave the room.</text></comment>
<comment kind="anecdote"><author>Rev. Alan Whitcombe</author><text>I closed a church last month, my second. There were nine at the final service and the youngest was 71. People assume the sad part is the theology but really it's the cupboards. Sixty matching teacups. A box of nativity costumes with children's names inked in the collars, and those children now grandparents in Australia. A rota for the flowers, filled in to the end of the year by a woman who knew perfectly well.

I don't dispute any of your statistics and I share some of your criticisms. I'd only say that those nine ran the food bank, and drove each other to chemotherapy, and noticed when a curtain stayed shut. I hope whatever comes next is as good at noticing.</text></comment>
<comment kind="anecdote"><author>Lorna Quist</author><text>Put the trolley problem to my 5 year old. He asked if he could drive the trolley. No further interest in the people.</text></comment>
<comment kind="anecdote"><author>Dwayne Tolliver</author><text>I didn't read a whole book until I was 34 and in county jail. There was a cart that came around Wednesdays and I took Lonesome Dove because it was the thickest and I wanted it for a pillow. Got bored enough to open it. I had to skip a lot of words at first and an old guy in the next bunk would tell me what they were if I spelled them out loud. When I got to the part with Gus I had to face the wall for a while.

Somebody had tore out the last 20 pages. First place I went when I got out, before my sisters even, was the library. That was 12 years ago and I've kept a list, I'm at 611. So when your council says nobody uses libraries anymore you can tell them about me.</text></comment>
<comment kind="anecdote"><author>Harjit Singh Gill</author><text>A man came to our gurdwara for langar every day for a year and nobody asked him one question. Later he came back with a job and forty kilos of flour. That is all the theology I know.</text></comment>
<comment kind="anecdote"><author>Andrzej</author><text>U nas w domu o tym się nie mówiło. Dopiero po śmierci babci znaleźliśmy listy. Dziękuję za ten tekst.</text></comment>
<comment kind="anecdote"><author>Zainab H.</author><text>Became a citizen on Tuesday after 14 years. The judge had us stand when our country was called and the old man next to me had to be told his no longer exists. He stood anyway.</text></comment>
<comment kind="anecdote"><author>Nora Fitzgibbon</author><text>Did jury duty last year on a three week trial and went in as cynical as anyone here. We had a scaffolder, a retired dinner lady, a lad of nineteen who I'd assumed was asleep, and a management consultant who appointed himself foreman and was gently deposed by lunch. I have never seen twelve people try so hard at anything. The sleeping lad turned out to have noticed that two of the timestamps couldn't both be right, which neither barrister had.

I can't tell you that we got the right answer, only that nobody in that room was trying to win. I've thought since that I would rather be governed by a few hundred people picked the same way than by anyone who wants the job.</text></comment>
<comment kind="anecdote"><author>Faye</author><text>My mum read me this every night in 1979 and did all the voices. Found a copy for my grandson and discovered she'd been skipping an entire boring chapter. Forty five years I didn't know.</text></comment>
<comment kind="anecdote"><author>Mick Farrow</author><text>Saw them in a pub in Leeds in 79 with about thirty other people. Singer fell off the stage, which was four inches high. Still the best gig I ever went to.</text></comment>
<comment kind="anecdote"><author>Vinnie Castellaw</author><text>Played for a living from 2006 to 2013, online until Black Friday and then live 2/5. Since the kid above is asking about quitting his job, my best year was $91k and my worst was minus $8k, and I played better in the bad one. You have no idea what a five month downswing does to you. You start to wonder if you ever knew how, and there's no boss or paycheck to tell you otherwise.

The other thing is the hours the games are good are exactly the hours everybody you love is free. I missed every wedding. I'm an insurance adjuster now and play Friday nights, and I enjoy it for the first time since college. Log 1,000 hours while employed, keep a year of rent separate from the bankroll, then decide.</text></comment>
<comment kind="anecdote"><author>Sunil Perera</author><text>Five days, all four results possible in the last over, and people tell me Test cricket is dying. I woke the whole house at 4am. Wife is not speaking to me. Worth it.</text></comment>
<comment kind="anecdote"><author>day 212</author><text>I want to say something about the betting apps since this post treats them as a bit of fun. I started with a $200 signup bonus and a five dollar parlay on Sundays. Two years later I was betting Korean baseball at 4am in the bathroom with the fan on so my wife wouldn't hear me breathing. When I lost big they gave me a VIP host. When I tried to take a week off he texted to see if I was ok and dropped $500 in free bets in my account.

It was $63,000 in the end. I'm self excluded, she handles the money, I go to meetings. I can't watch a game with my son without the odds crawling along the bottom of the screen. Not saying ban it. Just maybe don't put the promo code in the article.</text></comment>
<comment kind="anecdote"><author>Rory</author><text>Broke 90 for the first time Sunday. No witnesses, naturally.</text></comment>
<comment kind="anecdote"><author>Consuelo Ibarra</author><text>I stood in front of that Rothko ready to be annoyed and twenty minutes later a guard asked if I needed to sit down. It really does not work as a jpeg.</text></comment>
<comment kind="anecdote"><author>Tobiah Marsh</author><text>My dad and I didn't have much to say to each other for most of my life, but we had the Mariners. He'd call and say "you see that?" and I'd say "unbelievable" and that was us saying the other thing. Twenty-one years of no playoffs gave us plenty of material.

He was in hospice the fall they finally got in. I brought a radio since he never trusted the TV guys. He was mostly out of it by then, and I honestly don't know if he heard the home run, but the nurse came running because of the noise I made and when I looked over he had one finger up off the blanket. I still get my phone halfway out after a bad bullpen move. Anyway. Good piece.</text></comment>
<comment kind="anecdote"><author>Lucky Lil</author><text>Went to Vegas with $200 for the slots, hit a $1,100 jackpot the first night and gave every cent back by Sunday. Buffet was good though. We go again in March!</text></comment>
<comment kind="anecdote"><author>Gwendolyn Achterhof</author><text>I was told to mouth the words in the school choir in 1961 and did not sing again, not even happy birthday, for sixty years. After my husband died a neighbour dragged me to a community choir that has no auditions, and I told the director I was tone deaf and only there for the company. She played a note, listened, moved me in with the tenors and said "there's nothing wrong with you, you've just got a low voice and had a lazy teacher."

We did the Fauré Requiem in November. I was one of forty and I doubt anybody could pick me out, but I could feel it in my ribs. I think about that teacher more than is Christian. Do be careful what you say to children.</text></comment>
<comment kind="anecdote"><author>Wiremu</author><text>Played prop for 22 seasons and can predict rain with either shoulder. Would I let my boy play? Been asking myself since I read this and I still don't know.</text></comment>
<comment kind="anecdote"><author>Jo-Jo</author><text>This song got me through 2009. That's all.</text></comment>
<comment kind="anecdote"><author>grandma_games</author><text>I'm 73 and have 900 hours in Stardew Valley. My grandson set it up so we could farm together while he's at college. He has stopped logging in. I have not. I married the doctor.</text></comment>
<comment kind="anecdote"><author>Liesel Baumann</author><text>I was a museum guard for two years. Average time in front of the famous one is about eight seconds, mostly with their back to it. The best painting in the building was by the toilets and I had it to myself.</text></comment>
<comment kind="anecdote"><author>Bashir Rahimi</author><text>When we came to this country I was eleven and had no English at all. For the first month I stood by the fence at break time. Then one day the ball came to me by accident and I sent it back with the outside of my foot, and a boy named Craig shouted something, and I thought I was in trouble. He was shouting that I'm on his team. My first English words were "man on", "unlucky" and one I cannot write here.

Craig was best man at my wedding. Now I coach the under 12s and the council wants to sell that same field for storage units, so I'm thankful you have written about it. The meeting is on the 19th at seven if any local readers can come.</text></comment>
<comment kind="anecdote"><author>Hiro</author><text>Folded a straight flush once. Misread my hand. Still awake.</text></comment>
<comment kind="anecdote"><author>Lachlan Muir</author><url>https://lachlanmuir.com.au</url><text>Lost eleven years of photos in one afternoon, so learn from me. I had a backup. It was on a second drive, sitting on top of the first drive, plugged into the same power board when the storm came through. The recovery lab charged $1,400 and got back about a third, with no file names, and by some law of nature it was the third containing every test shot of a brick wall I ever took.

What saved the kids' baby years was my mother, who can't work a computer and had made me print things for her. Four shoeboxes. These days I have a copy in the cloud and a drive at my brother's, and every January I make a book. Print the ordinary ones, the kitchen, the old car. Those are the ones you want.</text></comment>
<comment kind="anecdote"><author>Pernille</author><text>Took my daughter to her first women's match, 30,000 people. She asked if boys are allowed to play football too. I said yes but it's not as good.</text></comment>
<comment kind="anecdote"><author>Bex Holloway</author><text>Our home poker game has run every other Thursday since 1998. Twenty dollar buy in, same as it was then. Phil keeps a ledger, and over a quarter of a century the biggest winner is up about $900 and the biggest loser is Phil. We've been through five divorces, two bypasses and a stretch on video calls where everyone was on the honor system about their cards, which went how you'd expect.

When Marty's memory started going we quietly changed to simpler games, then to just dealing him in and telling him when he'd won. He won a lot that last year. None of us is any good and your article on bet sizing will be wasted on us, but I've forwarded it anyway.</text></comment>
<comment kind="anecdote"><author>Ozzie</author><text>Forty years supporting this club and it's the hope I resent most. Two nil up with six minutes left and my lad turned to me and said "we're going to lose, aren't we". So proud. He's ready.</text></comment>
<comment kind="anecdote"><author>Marguerite Osei</author><url>https://margueriteosei.com</url><text>I didn’t know a thing about our money until the week he moved out. I have a master’s degree, I ran a department, and I could not have told you who held the mortgage. It wasn’t sinister, he just “liked doing it” and I was glad not to. Then I was 54 and sitting in a lawyer’s office being asked about a home equity line I’d apparently signed for between school pickup and dinner.

It’s taken five years to get level. I now do what you describe here, first Sunday of the month with a pot of coffee, and I’ve made both my daughters promise to know every login in their own households. You don’t have to be the one who does it. You do have to look.</text></comment>
<comment kind="anecdote"><author>Posy</author><url>http://posyandthehounds.blogspot.com</url><text>Ours ate a sock too. £1,800. He’d do it again tomorrow.</text></comment>
<comment kind="anecdote"><author>Delphine</author><url>https://delphineenvrac.fr</url><text>I take lamotrigine for epilepsy since I am 19, after Keppra which stopped the seizures but made me so angry I once shouted at a baguette. What I’d like people to know is the small things. I cannot take a bath when alone in the flat. I leave parties at eleven because missing sleep is my trigger, and everyone thinks I’m boring or pregnant. Each time the pharmacy changes the generic I hold my breath for a month.

Last week I reached the full year without a seizure and so I may drive again. I went to the big supermarket outside town, alone, bought only a plant, and sat in the car park with the radio. It’s the best trip I ever made, and I have been to Japan.</text></comment>
<comment kind="anecdote"><author>Maribel Santos</author><url>https://maribelsantos.wordpress.com</url><text>My mother cleaned houses in Hong Kong for sixteen years so that we could finish school, and she came home every second Christmas. What I had of her was the box. It arrived twice a year, big as a stove, full of corned beef and soap and shoes one size too large because she was guessing. I was an awful teenager about it. I told her once on the phone that I didn’t need a supplier.

Now I have my own daughter and I can’t leave her at daycare without my stomach turning over. Your post about working mothers and guilt made me ring Mama and ask how she did it. She said “I cried on Sundays, it was my day off.” Then she asked if I had eaten.</text></comment>
<comment kind="anecdote"><author>Boyd Kessler</author><url>http://kesslerfarmnotes.com</url><text>Bought a 1950s tractor at an estate auction because I scratched my ear at the wrong moment, or that’s the version my wife got. It hadn’t run since the Carter administration. The engine was stuck solid and I spent one whole winter going out each evening to pour a little transmission fluid down the plug holes and lean on a bar, like visiting somebody in the hospital. On the 9th of March it moved a quarter inch.

When I finally had it running I drove it over to the widow who’d sold it, four miles at nine miles an hour. She came out on the porch before I’d turned in the lane. Said she’d know that sound anywhere and for a second she had thought about putting lunch on.</text></comment>
<comment kind="anecdote"><author>Tabitha</author><url>https://tabithaathome.com/blog</url><text>Paid off the van today!! It’s ugly and it’s OURS.</text></comment>
<comment kind="blogger"><author>Carly @ Two Nickels and a Nap</author><url>https://twonickelsandanap.com</url><text>A separate envelope for birthday parties is so smart! Those sneak up on us every single month. Adding it to our March budget, thanks for the idea.</text></comment>
<comment kind="blogger"><author>Imogen Platt</author><url>http://www.theleakyteapot.co.uk/</url><text>Lovely to see someone else admit to a failed no-spend month. Mine lasted until the 9th, when the garden centre had a sale. Better luck to us both in February!</text></comment>
<comment kind="blogger"><author>Tasha</author><url>https://tashacountspennies.wordpress.com</url><text>Congrats on hitting 100k!! Been cheering for you since the basement apartment days.</text></comment>
<comment kind="blogger"><author>Marisol Quintero</author><url>https://www.casaquinterodiary.com</url><text>I had no clue you could ask for a price adjustment after buying. Just dug the receipt for my boots out of the recycling, wish me luck!</text></comment>
<comment kind="blogger"><author>Ben</author><url>http://halfwaytoenough.net</url><text>Good write-up. We went back and forth on paying the mortgage early too and ended up splitting the extra 50/50, which satisfies neither the math nor the emotions. Curious if you still feel the same in a year.</text></comment>
<comment kind="blogger"><author>Steph</author><url>https://frugalinfargo.com/about/</url><text>Love the printable! It's on our fridge already.</text></comment>
<comment kind="blogger"><author>Anjali Rao</author><url>https://rupeesandrasam.in</url><text>Very nicely explained. I have been doing SIP for six years and never properly understood the difference between direct and regular plans until your chart. Sending this to my brother also.</text></comment>
<comment kind="blogger"><author>Nicole | Debt Free by Forty</author><url>https://nicolepaysitoff.com</url><text>Needed this today. Our transmission just ate the entire emergency fund and I was feeling like a failure, but you're right, that is literally what it was for.</text></comment>
<comment kind="blogger"><author>Pete Lindqvist</author><url>http://petesledger.blogspot.com/</url><text>Nice month! Your dividend income is about where I hope to be in three years. I trimmed my telecom holding for the same reason you did, that debt load makes me itch.</text></comment>
<comment kind="blogger"><author>Leigh Ann</author><text>What a fun challenge! I'm going to join in for the pantry week, although I suspect by Thursday we'll be eating lentils with a side of cake sprinkles.</text></comment>
<comment kind="blogger"><author>Fiona</author><url>https://thriftyinfife.wordpress.com/</url><text>Ooh, I've never tried the yellow sticker shelf in the morning, I always assumed evenings were best. Will report back. That salmon was a steal!</text></comment>
<comment kind="blogger"><author>Raymond Teo</author><url>https://kopiandcompounding.sg</url><text>Thanks for being open about the losses, not many bloggers show the red months. I also averaged down on that REIT all the way to the basement. Tuition fees, I guess.</text></comment>
<comment kind="blogger"><author>Holly J.</author><url>https://www.hollyonabudget.com</url><text>Such a helpful list, especially the bit about library museum passes. I checked and ours has them for the zoo too! Who knew.</text></comment>
<comment kind="blogger"><author>Mr. Tortoise</author><url>https://tortoisemoney.ca</url><text>The "one more year" section hit a bit close to home. I'm on my third one more year. Mrs. Tortoise has printed this out and left it on my pillow.</text></comment>
<comment kind="blogger"><author>Erin Vandermolen</author><url>https://fiveunderoneroof.com</url><text>We do the want/need/wear/read thing for Christmas too and it's been such a relief. Now if only I could get the grandparents on board! Your wrapping is gorgeous btw.</text></comment>
<comment kind="blogger"><author>Jules</author><url>http://secondhandjules.blogspot.com</url><text>That wool coat for $6?! I am so jealous. Great haul.</text></comment>
<comment kind="blogger"><author>Kofi Ansah</author><url>https://cedisandsense.wordpress.com</url><text>I appreciate you bringing up family obligations. Most budget templates have no line for a cousin's school fees. You have given me the courage to finally write about my own situation.</text></comment>
<comment kind="blogger"><author>Alyssa</author><url>https://www.paychecktopeonies.com/</url><text>Visiting from the Friday link party! I've been nervous to try selling printables but your breakdown makes it feel doable. Thanks for including the months where you only made $11.</text></comment>
<comment kind="blogger"><author>Owen</author><text>Really enjoyed this interview. Her point about buying back time instead of things is going to rattle around my head all week. Hope you keep the series going.</text></comment>
<comment kind="blogger"><author>Gwen @ The Mended Purse</author><url>https://themendedpurse.com</url><text>It never occurred to me to ask the pharmacy for the cash price. I always just hand over the insurance card like a robot. Trying this on my next refill!</text></comment>
<comment kind="blogger"><author>Matthias Roth</author><url>https://sparfuchs-matthias.de</url><text>Interesting to see the American numbers. Your health insurance alone is more than our whole rent in Leipzig! But then I look at the salary and I am quiet again.</text></comment>
<comment kind="blogger"><author>Becca Lund</author><url>https://beccalund.com/blog</url><text>We started giving our 7 year old an allowance after your last post and he's turned into a tiny miser. He asked if the tooth fairy does direct deposit. Looking forward to the teen edition!</text></comment>
<comment kind="blogger"><author>Sunita</author><url>http://sunitasimplifies.blogspot.in</url><text>So true about the sale emails. I unsubscribed from all of them in January and it's funny how I stopped needing things. Lovely post as always.</text></comment>
<comment kind="blogger"><author>Dee</author><text>Great reminder to check on subscriptions. Found two!</text></comment>
<comment kind="blogger"><author>Lena @ Flour on the Cat</author><url>https://flouronthecat.com</url><text>Browning the butter first, why have I never done that with banana bread? I have three sad bananas on the counter right now. Beautiful photos as always!</text></comment>
<comment kind="blogger"><author>Courtney</author><url>http://www.mudpiesandmondays.com</url><text>Painter's tape roads on the carpet, genius!! We've got rain all week so this is happening tomorrow. Your little guy is getting so big.</text></comment>
<comment kind="blogger"><author>Shilpa</author><url>https://tadkaandtoast.blogspot.com</url><text>Looks so soft and yummy dear. I always add the methi at the end but will try roasting it first your way. Perfect for this rainy weather!</text></comment>
<comment kind="blogger"><author>Rachel Okonkwo</author><url>https://rachelraisesthree.com/</url><text>Oh mama, I could have written this. The after school meltdowns had me convinced something was wrong until a friend explained they're just letting go where it's safe. Hugs to you both.</text></comment>
<comment kind="blogger"><author>Marco and Tess</author><url>https://twobagsnoplan.com</url><text>We skipped Kotor last summer because of the cruise crowds and now your sunrise shots are making us regret it. Good tip about staying across the bay. Next time!</text></comment>
<comment kind="blogger"><author>Annika</author><url>https://annikabakar.se</url><text>So happy to see cardamom buns here! Yours are neater than mine.</text></comment>
<comment kind="blogger"><author>Kayleigh</author><text>What a sweet party theme! I love that you kept the games simple. Filing this away for when my youngest turns four in the spring.</text></comment>
<comment kind="blogger"><author>Priya Nair</author><url>https://www.windowseatpriya.com</url><text>Your post took me right back to Hoi An. We went to the same banh mi lady, I recognise her blue stools! Didn't know about the cycling route through the herb village though, so that's my excuse to return.</text></comment>
<comment kind="blogger"><author>Jo</author><url>https://crumbsinthekeyboard.wordpress.com</url><text>Cabbage is so underrated. I'd not have thought to put miso with it but I can almost taste it from here. On the list for Thursday.</text></comment>
<comment kind="blogger"><author>Bridget @ Little Boots Big Hills</author><url>http://littlebootsbighills.ie</url><text>Thanks for mentioning where the toilets are, you can always tell when a trail guide is written by a parent. We'll give this one a go over midterm.</text></comment>
<comment kind="blogger"><author>Denise Harmon</author><url>https://deniseskitchentable.com</url><text>Thank you for bringing this to the weekend potluck linkup! My mother made something similar with canned peaches and I'd forgotten all about it. Pinned.</text></comment>
<comment kind="blogger"><author>Noemi</author><url>https://ilcucchiainodinoemi.it</url><text>Che meraviglia questa crostata! Con i fichi non l'ho mai provata, domenica ti copio. Un abbraccio</text></comment>
<comment kind="blogger"><author>Elsa Brandt</author><url>https://elsagoesslow.com/journal/</url><text>I like that you wrote about the lonely days too. Solo travel posts are usually all hammocks. I had my own cry in a Slovenian laundromat last year so I felt very seen.</text></comment>
<comment kind="blogger"><author>Tiffany</author><url>https://www.sippycupsandspreadsheets.com</url><text>Laying out five outfits on Sunday is such a simple fix and yet here I am hunting for socks every morning at 7:52. Stealing this. Thanks for keeping it real about the laundry pile!</text></comment>
<comment kind="blogger"><author>Hye-jin</author><url>https://seoulfulpantry.net</url><text>Your kimchi looks great for a first batch! Don't worry about the bubbling, that means it's happy. Save the really sour end of the jar for stew.</text></comment>
<comment kind="blogger"><author>Paula</author><text>These look delicious and I love that there's no mixer involved. My grandkids are coming Saturday so we'll make a batch together. Have a wonderful week!</text></comment>
<comment kind="blogger"><author>Camille Fournier</author><url>http://lespetitsplatsdecamille.fr</url><text>Très jolie recette, je n'aurais pas pensé au thym avec les abricots. Je teste ce week-end, merci !</text></comment>
<comment kind="blogger"><author>Megan D.</author><url>https://homeschoolonhickory.com</url><text>We're doing ancient Egypt next month so the timing is perfect. Mummifying an apple sounds much more my speed than the chicken I saw elsewhere! Thanks for the book list.</text></comment>
<comment kind="blogger"><author>Rafa</author><url>https://rafaontheroad.com</url><text>Great itinerary, and very honest about the driving times. We tried to do the ring road in five days and mostly saw the inside of a Dacia. Ten sounds right.</text></comment>
<comment kind="blogger"><author>Whitney @ Biscuits and Bedlam</author><url>https://biscuitsandbedlam.com</url><text>Oh my word, that cheese pull! Making this for game day.</text></comment>
<comment kind="blogger"><author>Sanne</author><url>https://sanneopreis.nl/</url><text>Albania keeps popping up everywhere and now you've convinced me. Did you feel fine taking the buses alone? That water colour is unreal.</text></comment>
<comment kind="blogger"><author>Adaeze</author><url>https://adaezecooks.wordpress.com</url><text>I've only ever fried plantain, never thought to bake it into a loaf. Mine are going black on the counter as we speak so this is fate. Well done sis!</text></comment>
<comment kind="blogger"><author>Lottie</author><text>Gorgeous pictures, it looks like you all had the best time. We've been wondering whether ours are too young for camping but you've made it look manageable. Sort of!</text></comment>
<comment kind="blogger"><author>Heather</author><url>https://www.heathersheartyhome.com/recipes</url><text>I'm always looking for new ways to use up zucchini this time of year. Salting it first must be what I've been missing, my fritters are always soggy. Thanks for sharing!</text></comment>
<comment kind="blogger"><author>Omar Siddiqui</author><url>https://dadshiftdiaries.com</url><text>Good to hear from another stay at home dad. The playground small talk thing is so real, it took me a year to get added to the group chat. Keep these coming.</text></comment>
<comment kind="blogger"><author>Clare</author><url>http://anallotmentkitchen.blogspot.co.uk</url><text>Rhubarb and ginger, can't beat it. Lovely post x</text></comment>
<comment kind="blogger"><author>Janelle Ruiz</author><url>https://lunchboxlately.com</url><text>These are adorable! My daughter has rejected sandwiches since October so I'm desperate for ideas. Do the apples really stay white until noon with just salt water?</text></comment>
<comment kind="blogger"><author>Zsófi</author><url>https://paprikaandpostcards.hu</url><text>So nice to read about my city through a visitor's eyes. You found a bakery I didn't know and I live ten minutes from it! Come back in autumn, the hills are beautiful then.</text></comment>
<comment kind="blogger"><author>Beth @ Spoons to Spare</author><url>https://spoonstospare.com</url><text>A stool in the kitchen! So obvious and I've been white knuckling it through chopping onions for years. Thank you, and I hope this flare lets up soon.</text></comment>
<comment kind="blogger"><author>Kelsey</author><url>http://www.kelseyrunsslow.com</url><text>Congrats on the PR!! That hill at mile 11 is just mean. Your recap has me tempted to sign up again even though I swore never.</text></comment>
<comment kind="blogger"><author>Maya Goldfarb</author><url>https://matandmug.com</url><text>I did this sequence before bed and my hips feel ten years younger. Never thought to put the block there. Thank you for showing the modifications too!</text></comment>
<comment kind="blogger"><author>Susan</author><url>https://afterdavid.wordpress.com</url><text>You've put words to something I have been circling for months. The second year really is harder, and nobody brings casseroles for it. Thinking of you on Thursday.</text></comment>
<comment kind="blogger"><author>Pickles and his human</author><url>http://picklesthetabby.blogspot.com</url><text>Happy Gotcha Day, Mabel! Extra treats and purrs from all of us.</text></comment>
<comment kind="blogger"><author>Nina Castellano</author><url>https://www.strongishmama.com</url><text>Love that this is only 20 minutes. I've been skipping workouts because I can't find an hour, which is silly when you say it out loud. Trying it during nap time tomorrow.</text></comment>
<comment kind="blogger"><author>Ollie</author><url>https://type1andtrails.co.uk</url><text>Really useful to see how you keep insulin cool on long hikes. I've been using a wet sock, which works but does not impress anyone. Cheers for the write up.</text></comment>
<comment kind="blogger"><author>Gail</author><text>What a beautiful tribute to your mother. I feel as though I knew her a little now, especially the part about the lipstick. Be gentle with yourself these next weeks.</text></comment>
<comment kind="blogger"><author>Dawn @ Three Greyhounds Deep</author><url>https://threegreyhoundsdeep.com</url><text>Freezing the lick mat, of course! Mine clear theirs in ninety seconds flat. We'll be trying that before the fireworks start.</text></comment>
<comment kind="blogger"><author>Renata Sokolova</author><url>https://renatamoves.com/</url><text>Thank you for the honest post about rest days. I also feel guilty when my watch tells me to move. Last Sunday I left it in the drawer and it was wonderful.</text></comment>
<comment kind="blogger"><author>Tom Eriksen</author><url>http://oldmanonabike.net</url><text>Well done on the century! I bonked at mile 80 on my first one and was rescued by a gas station burrito. Your fueling plan sounds a good deal more scientific.</text></comment>
<comment kind="blogger"><author>Jess</author><url>https://fosterfailfarm.wordpress.com</url><text>Those ears!!! I give it a week before you adopt him.</text></comment>
<comment kind="blogger"><author>Aisha Rahman</author><url>https://aishaunwinds.com</url><text>I really like the idea of a "done" list instead of a to-do list on low days. Going to start one in my journal tonight. Thanks for being so open about all this.</text></comment>
<comment kind="blogger"><author>Carolyn Whitaker</author><url>https://www.sixtyandlimber.com</url><text>Balancing on one leg while brushing my teeth is something even I can remember to do. Great tips, and so nice to see a model with gray hair for once.</text></comment>
<comment kind="blogger"><author>Lindy</author><url>http://henhousegossip.blogspot.com/</url><text>So sorry about Henrietta. People who say "it's just a chicken" have never had one run across the yard to meet them. She had a lovely life with you.</text></comment>
<comment kind="blogger"><author>Simran Kaur</author><url>https://simranlifts.in</url><text>This is the push I needed to go to the weights section instead of hiding on the treadmill. Writing the plan on my phone beforehand is a good trick. Will let you know how Monday goes!</text></comment>
<comment kind="blogger"><author>Marianne</author><text>I always learn something from your posts. Had no idea rabbits shouldn't have much carrot! Ours is going to be furious with you.</text></comment>
<comment kind="blogger"><author>Yolanda</author><url>https://yolandacorre.es</url><text>¡Enhorabuena por esa primera maratón! Me he emocionado con lo del kilómetro 38. Ahora a descansar esas piernas.</text></comment>
<comment kind="blogger"><author>Eve @ Gutsy Girl Eats</author><url>https://gutsygirleats.net</url><text>So glad the Humira is kicking in for you! I start next month and have been dreading the pen, so the tip about letting it warm up first is much appreciated.</text></comment>
<comment kind="blogger"><author>Connor</author><url>https://connorclimbs.blog</url><text>Solid advice on finger injuries, which I read with two fingers taped together. Wish you'd posted it three weeks ago. How long before you were back on crimps?</text></comment>
<comment kind="blogger"><author>Tori</author><url>https://www.toritriestri.com/about-me</url><text>Open water terrifies me too! Counting strokes is a good idea, I usually just think about what's underneath. Good luck on Sunday, you've put in the work.</text></comment>
<comment kind="blogger"><author>Rosalind Achebe</author><url>https://caringformum.co.uk</url><text>The whiteboard by the kettle is such a good idea. Mum asks what day it is a dozen times before lunch and I'm ashamed how short I get. Thank you, it helps to know someone else is in it.</text></comment>
<comment kind="blogger"><author>Andy P</author><text>Cracking race report. I was about ten minutes behind you and can confirm the bog was waist deep. See you at the next one!</text></comment>
<comment kind="blogger"><author>Wren</author><url>https://wrenandthepony.com</url><text>He's looking so much more relaxed in his neck! All that boring groundwork is paying off. You've inspired me to go back to basics with my mare this winter.</text></comment>
<comment kind="blogger"><author>Milou</author><url>https://miloumindful.nl</url><text>Needed this reminder today. Phone is going in the hallway tonight!</text></comment>
<comment kind="blogger"><author>Danielle Moreau</author><url>http://www.pinkribbonpotluck.com</url><text>Last chemo, hooray!! Ring that bell as hard as you can. My taste buds came back after about six weeks, so there's coffee in your future, I promise.</text></comment>
<comment kind="blogger"><author>Kristin @ Our Crooked Colonial</author><url>https://ourcrookedcolonial.com</url><text>What a transformation! I would never have been brave enough for that green but it's perfect with the brass. Now I'm side-eyeing my own powder room.</text></comment>
<comment kind="blogger"><author>Margaret</author><url>http://aplotinthefens.blogspot.com</url><text>Your sweet peas are weeks ahead of mine. I hadn't thought of sowing them in loo roll tubes, I shall start saving them now. Hope the wind spared your greenhouse.</text></comment>
<comment kind="blogger"><author>Purl Harbor Pam</author><url>https://pamknitsagain.wordpress.com</url><text>That yoke is stunning! Well worth all the frogging.</text></comment>
<comment kind="blogger"><author>Ines Albrecht</author><url>https://fadenundfarbe.de</url><text>Such a clever way to use the selvedges! I have a whole jar of them and could never throw them away. Greetings from a rainy Bremen.</text></comment>
<comment kind="blogger"><author>Shannon Teague</author><url>https://www.rentersnest.net/</url><text>I love that this is all removable! Our landlord won't even allow nails so I'm always hunting for ideas like this. Did the peel and stick hold up behind the stove?</text></comment>
<comment kind="blogger"><author>Rosie</author><url>https://rosiesewsslowly.com</url><text>The fit across the shoulders is spot on. I've had this pattern in my stash for two years, scared of the collar, and your photos make it look almost friendly. And pockets!</text></comment>
<comment kind="blogger"><author>Dale</author><url>http://dalesgarage.blogspot.com/</url><text>Nice progress on the floor pans. I'm about six months behind you on my '68 and taking notes. Using magnets to hold the patch is a trick I'll be borrowing.</text></comment>
<comment kind="blogger"><author>Candace</author><text>So cute! I have all of these supplies in my craft closet already, which never happens. These will be perfect for teacher gifts.</text></comment>
<comment kind="blogger"><author>Lucinda Marsh</author><url>https://thequiltedhare.com</url><text>Your points are so crisp! I usually press to the dark side but you've persuaded me to try open seams on the next one. Thanks for linking up this week.</text></comment>
<comment kind="blogger"><author>Tamika</author><url>https://www.balconyjungle.blog</url><text>I had no idea you could propagate those from a single leaf. My windowsill is already full but when has that stopped me. Thanks for the clear pictures!</text></comment>
<comment kind="blogger"><author>Hamish</author><url>https://shavingsandsawdust.co.nz</url><text>Tidy dovetails, mate. Good on you for showing the gappy one as well. I've got some recycled rimu that's been waiting for a project and this box might be it.</text></comment>
<comment kind="blogger"><author>Bev</author><url>http://bevscardcorner.blogspot.co.uk/</url><text>Gorgeous card, love the embossed background and that soft blue. Thanks so much for playing along with our snowflake challenge this month. Hugs, Bev x</text></comment>
<comment kind="blogger"><author>Abby @ Hammer and Hydrangea</author><url>https://hammerandhydrangea.com</url><text>I can't believe those are IKEA bookcases. The trim makes all the difference! Showing my husband tonight, he'll be thrilled I've found another project.</text></comment>
<comment kind="blogger"><author>Neville</author><url>https://nevillesbees.org.uk</url><text>Sorry to hear you lost the second colony. It's been a rotten winter for it round here too. I've not tried insulating the roof but your numbers make a good case.</text></comment>
<comment kind="blogger"><author>Solveig</author><url>https://solveigshage.blogspot.com</url><text>Så nydelig hagen din er nå! Her ligger snøen fortsatt. God helg!</text></comment>
<comment kind="blogger"><author>Joy Abernathy</author><url>https://www.joyfullythrifted.com</url><text>I walk past those old brass lamps at the thrift store all the time and never saw the potential. Yours looks like it came from a catalog. Great job!</text></comment>
<comment kind="blogger"><author>Vera</author><text>Thank you for the tour, I enjoyed it with my morning coffee. That clematis over the shed is a picture. Mine has produced exactly one flower, facing the neighbour.</text></comment>
<comment kind="blogger"><author>Kit</author><url>https://kitthrowspots.com/studio-notes</url><text>That glaze combination is delicious, it breaks so nicely over the texture. I never remember to write down my test tiles and then can't repeat anything. Your notebook puts me to shame.</text></comment>
<comment kind="blogger"><author>Hattie</author><url>http://www.hattieshomestead.com</url><text>We built almost the same coop last spring! Wish I had thought of the pull-out tray, cleaning ours is a yoga class. Your girls look very pleased with themselves.</text></comment>
<comment kind="blogger"><author>Graham Tull</author><url>https://tullsidings.wordpress.com</url><text>The weathering on those wagons is very convincing. Make-up brushes, who would have guessed. I may have some explaining to do at the chemist's.</text></comment>
<comment kind="blogger"><author>Noor Hidayah</author><url>https://jahitbynoor.blogspot.com</url><text>Thank you for this tutorial, the zipper part is very clear. I always got a bump at the corner and now I know why. Will make some for Raya gifts!</text></comment>
<comment kind="blogger"><author>Felicity</author><url>https://felicitydyes.com.au</url><text>That pink from avocado stones is unbelievable. I only ever get beige, so maybe it's our water. Going to try again with rainwater as you suggest.</text></comment>
<comment kind="blogger"><author>Mitch</author><url>https://vanwithnoplan.ca</url><text>Clean wiring job. I went with 200W of solar and regret it every November, so I think you made the right call going bigger. Looking forward to the plumbing post.</text></comment>
<comment kind="blogger"><author>Carrie Ann</author><text>Your porch looks so cozy for fall! I like the white pumpkins mixed in with the mums. I really must get mine done before it's time for Christmas.</text></comment>
<comment kind="blogger"><author>Odile</author><url>https://odilebrode.canalblog.com</url><text>Your French knots are so regular, bravo. I did not know the trick with the milliner needle. I will try on my sampler this evening.</text></comment>
<comment kind="blogger"><author>Prue</author><url>https://pruespatch.wordpress.com/</url><text>Those dahlias! Adding Café au Lait to my list for next year.</text></comment>
<comment kind="blogger"><author>Lacey | Glue Gun Confessions</author><url>https://gluegunconfessions.com</url><text>A pool noodle as a wreath form, I'm dying. And to think I paid nine dollars for a foam one last week! Thanks for the inspiration, friend.</text></comment>
<comment kind="blogger"><author>Alistair Crewe</author><url>https://www.morrisminordiary.co.uk</url><text>Splendid to see her back on the road after so long. I had the same bother with the fuel pump and also resorted to hitting it with a spoon. Hope to spot you at a rally this summer.</text></comment>
<comment kind="blogger"><author>Cathy @ Dog-Eared and Overdue</author><url>https://dogearedandoverdue.com</url><text>Great review! This has been sitting on my shelf since last summer and you've just bumped it to the top of the pile. I do love an unreliable narrator.</text></comment>
<comment kind="blogger"><author>Deacon Phil</author><url>http://fromthesidepew.blogspot.com</url><text>Thank you for this reflection. I have preached on the prodigal son a dozen times and never stopped to wonder where the mother was. I may borrow that on Sunday, with credit.</text></comment>
<comment kind="blogger"><author>Simon</author><url>https://stuckinthestacks.wordpress.com</url><text>Oh, I'm so pleased you liked it. Barbara Pym is my answer to most of life's problems. Try Some Tame Gazelle next if you can find a copy.</text></comment>
<comment kind="blogger"><author>Grace Adeyemi</author><url>https://www.morningmercies.net</url><text>Amen, sister. This verse has found me three times this week so I suppose I had better listen! Blessings to you and your family.</text></comment>
<comment kind="blogger"><author>Ayesha</author><url>https://chaiandchapters.blog</url><text>Five of these are on my TBR too! Happy reading :)</text></comment>
<comment kind="blogger"><author>Tobias Wren</author><url>https://anexaminedlunch.substack.com</url><text>I've been chewing on this since yesterday. I came in ready to defend the Stoics and left less sure, which I suppose is the point. Might attempt a proper response over the weekend.</text></comment>
<comment kind="blogger"><author>Linda Faye</author><url>http://rootsandrabbitholes.blogspot.com</url><text>What a find! I never thought to look in the dog license records. I have a brick wall ancestor in the same county so I know what I'm doing this weekend.</text></comment>
<comment kind="blogger"><author>Jonah Feld</author><url>https://marginsofthepage.org</url><text>A lovely reading of the parsha. My zayde used to say something similar about the broken tablets being carried along with the whole ones. Shabbat shalom.</text></comment>
<comment kind="blogger"><author>Bree</author><url>https://www.breereadsya.com/</url><text>Ugh, the love triangle put me off too. Such a shame because that cover is gorgeous. Thanks for the honest review, I think I'll wait for the library copy.</text></comment>
<comment kind="blogger"><author>Arun Pillai</author><url>https://arunscribbles.wordpress.com</url><text>Beautiful poem. The line about the rain arriving like a relative, unannounced and staying for days, will stay with me. Glad I came across you through the weekly prompt.</text></comment>
<comment kind="blogger"><author>Maryam</author><text>JazakAllah khair for this gentle reminder. I like the idea of one small habit rather than a huge list that I abandon by the second week. May it be a peaceful month for you.</text></comment>
<comment kind="blogger"><author>Helen Marchbanks</author><url>https://tudorsandteacakes.com</url><text>Fascinating post, I'd never come across her before. It's always the footnote women who have the best stories. Is the tomb still there to visit?</text></comment>
<comment kind="blogger"><author>Nate</author><url>http://nateplotsanovel.com</url><text>Stopping mid-sentence so you know where to start tomorrow is a great trick. I'm 40k into a draft that's gone soggy in the middle and will try anything. Congrats on the agent!</text></comment>
<comment kind="blogger"><author>Tenzin Lhamo</author><url>https://cushionandkettle.net</url><text>Thank you for admitting that you plan dinner during meditation. Twenty years of sitting and I've planned some wonderful dinners. A bow to you.</text></comment>
<comment kind="blogger"><author>Rebekah</author><url>https://www.gracefortheordinary.com/start-here</url><text>I'm your neighbor at the linkup today and so glad I stopped by. Praying while folding each child's laundry is a beautiful idea. Goodness knows I'd be praying without ceasing!</text></comment>
<comment kind="blogger"><author>Paloma Ríos</author><url>https://entrelibrosypaloma.blogspot.com</url><text>¡Hola! No conocía a la autora, pero por lo que cuentas creo que me va a gustar. Me lo apunto para el verano. Besos.</text></comment>
<comment kind="blogger"><author>Colin</author><text>Another excellent instalment. I knew about the canal but had no idea it ran behind what's now the Tesco. I shall look at that car park with new respect.</text></comment>
<comment kind="blogger"><author>Isolde</author><url>https://isoldereadstheworld.com</url><text>What a good list! I'm stuck on Central Asia in my own around-the-world challenge so the Uzbek one is a gift. Thank you for naming the translators, too.</text></comment>
<comment kind="blogger"><author>Whit Sanderson</author><url>https://porchlightpolitics.us</url><text>I come at this from the other side of the aisle, but it's the fairest summary of the farm bill I've read. You changed my mind on the crop insurance piece. Not the rest, mind you.</text></comment>
<comment kind="blogger"><author>Marnie</author><url>http://marniesbooknook.blogspot.ca</url><text>Twelve books in a month, wow! I managed three. Enjoy your week!</text></comment>
<comment kind="blogger"><author>Edmund Achterberg</author><url>https://www.theidlelatinist.net</url><text>I had always taken that line as a boast, and it hadn't crossed my mind that Horace might be joking. It's much better your way. Back to the Odes I go.</text></comment>
<comment kind="blogger"><author>Kenna @ Swoon and Spine</author><url>https://swoonandspine.com</url><text>Grumpy lighthouse keeper AND only one bed? Say no more. Just put it on hold, thanks for putting it on my radar!</text></comment>
<comment kind="blogger"><author>Dot</author><text>I do enjoy these old postcards you dig up. The message on the back is the best part, poor Ethel and her bunions. Thank you for taking the trouble.</text></comment>
<comment kind="blogger"><author>Yael Brandeis</author><url>https://yaelbrandeis.com/essays</url><text>This made me want to reread Middlemarch, which is inconvenient as I have a job. You're so right that Casaubon gets sadder the older you are. Wonderful piece.</text></comment>
<comment kind="blogger"><author>Fergus</author><url>http://stonesandsheep.blogspot.com</url><text>Grand photos of the broch. We went in horizontal rain and saw about a third of it. I'd missed the cup marks entirely so that's a reason to go back.</text></comment>
<comment kind="blogger"><author>Lyra</author><url>https://inkblotsatdawn.tumblr.com</url><text>That last stanza. Oof. Beautifully done.</text></comment>
<comment kind="blogger"><author>Samuel Oduya</author><url>https://samuelthinksaloud.co.ke</url><text>A thoughtful piece. We have a similar debate here about devolution, and I had not considered that small units can be captured more cheaply. You have given me something to think over.</text></comment>
<comment kind="blogger"><author>Ansel Okoro</author><url>https://www.anselwalks.photo</url><text>The third frame is the one for me, that single red umbrella. I always pack up when the rain starts and clearly that's my mistake. Lovely set.</text></comment>
<comment kind="blogger"><author>Jen @ Meeples After Bedtime</author><url>https://meeplesafterbedtime.com</url><text>We've been on the fence about this one because of the setup time. Good to hear it plays well at two! The muffin tin for tokens is a great idea.</text></comment>
<comment kind="blogger"><author>Marit</author><url>https://maritmaalt.nl</url><text>The way you left the white of the paper for the sparkle on the water is so effective. I always overwork mine. Thank you for showing the in-between stages!</text></comment>
<comment kind="blogger"><author>Vinyl Vic</author><url>http://bsidesandbiscuits.blogspot.com</url><text>Haven't played this album in years and you've sent me straight to the shelf. Agree that side two is the stronger. Never knew that was a cello on the last track.</text></comment>
<comment kind="blogger"><author>Theo</author><url>https://backlogbattler.net</url><text>Great retrospective. I bounced off this at launch but it sounds like the patches fixed most of what annoyed me. Onto the pile it goes, right behind the other 140.</text></comment>
<comment kind="blogger"><author>Sylvie Tran</author><url>https://sketchbooksylvie.com</url><text>Your café sketches have so much life in them. I'm still too shy to draw people in public, but sitting where you can see their reflection is clever. Maybe this Saturday!</text></comment>
<comment kind="blogger"><author>DM Hollis</author><url>https://tavernbackroom.wordpress.com</url><text>Oh, this is going straight into Thursday's session. My players adopt every goblin they meet so a table of goblin relatives is exactly what I needed. Thanks for writing it up.</text></comment>
<comment kind="blogger"><author>Eileen</author><url>http://eileensbirdsandblooms.blogspot.com/</url><text>Wonderful captures! The little wren is my favorite. Happy weekend.</text></comment>
<comment kind="blogger"><author>Stevie</author><url>https://ninetytwogrounds.co.uk</url><text>Enjoyed that, proper old ground. I was there in 2016 and I think it was the same pie. Good shout on parking by the cemetery, I'll remember that for April.</text></comment>
<comment kind="blogger"><author>Kaito</author><url>https://kaitofilm.jp</url><text>I like the quiet mood of these photos very much. I have same camera from my grandfather but never tried it at night. Your exposure notes are helpful, thank you.</text></comment>
<comment kind="blogger"><author>Priscilla Wong</author><text>What a lovely recital programme. I'm always short of pieces for students with small hands, and two of these are new to me. Ordering the Grieg today.</text></comment>
<comment kind="blogger"><author>Morgan Ellery</author><url>https://www.paintedlegions.com/gallery</url><text>That rust effect is fantastic, and with a bit of packing sponge of all things. My army has been gray plastic since 2021. You may have shamed me into action.</text></comment>
<comment kind="blogger"><author>Renzo</author><url>https://renzoplaysjazz.com</url><text>Thanks for the transcription, bar 23 had me beaten for weeks. Thinking of it as a triad over the dominant makes it so much simpler. Off to annoy the neighbours in twelve keys.</text></comment>
<comment kind="blogger"><author>Big Stack Barry</author><url>http://feltandfolly.blogspot.com</url><text>Nice trip report, and congrats on the final table! Brutal way to go out with the kings. I'm playing the seniors event in June so maybe we can finally grab that beer.</text></comment>
<comment kind="blogger"><author>Hazel</author><url>https://hazelinprint.co.uk/</url><text>Registering with masking tape tabs, why didn't I think of that? My two-colour linocuts always look slightly drunk. The hare is a beauty.</text></comment>
<comment kind="blogger"><author>Tomás Herrera</author><url>https://pedaleandoconTomas.com</url><text>Great stage analysis as usual. I didn't notice the teammate dropping back for the crosswind until you pointed it out. Tomorrow should be chaos!</text></comment>
<comment kind="blogger"><author>Alma</author><url>https://almaseesthings.wordpress.com</url><text>What a fun take on this week's theme! I was stumped by "edges" and ended up photographing a pizza crust. The staircase shot is superb.</text></comment>
<comment kind="blogger"><author>Nell</author><text>I so enjoyed this peek into your studio. It's a comfort to see that a real artist's table is as messy as mine. Good luck with the opening on Friday!</text></comment>
<comment kind="blogger"><author>Dani @ Cardboard and Cocoa</author><url>https://cardboardandcocoa.com</url><text>Such a good roundup. We gave Cascadia to my in-laws and now they keep a running score on the fridge. Hadn't heard of number 6, adding it to my birthday list.</text></comment>
<comment kind="blogger"><author>Owen Pryce</author><url>https://darkskyowen.wales</url><text>Cracking shot of the Milky Way. I've been losing lenses to dew all autumn and never thought of a hand warmer and a sock. Now we just need a clear night, so perhaps March.</text></comment>
<comment kind="blogger"><author>Jasper</author><url>https://jasperspins.blog</url><text>Three bands here I'd never heard of. Cheers, great mix!</text></comment>
<comment kind="blogger"><author>Cleo Barnaby</author><url>https://www.cleoatthebarre.com</url><text>As a fellow adult beginner I laughed out loud at the bit about always being on the wrong leg. Standing in the middle so there's someone to copy in both directions is brilliant. Keep going!</text></comment>
<comment kind="blogger"><author>Roz</author><url>http://rozpaintsdaily.blogspot.com</url><text>Those pears glow! I admire how few strokes you need. I'm on day 40 of my own daily painting attempt and running out of fruit.</text></comment>
<comment kind="blogger"><author>Idris Campbell</author><url>https://idrisonthebaseline.com</url><text>Good piece on the second serve. I'd never considered that the toss was my problem rather than my nerve. Taking a basket of balls down to the courts tonight.</text></comment>
<comment kind="blogger"><author>Fumiko</author><text>Your paper cranes mobile is so pretty. I never thought to use old maps. I have a box from our travels and now I know what to do with it.</text></comment>
<comment kind="blogger"><author>Gideon Platt</author><url>https://crypticgideon.wordpress.com</url><text>Thanks for the explanations, I had 14 down right but couldn't for the life of me see why. Kicking myself now. 22 across was my clue of the week.</text></comment>
<comment kind="blogger"><author>Annabel</author><url>https://annabelatthestalls.com</url><text>I saw it with the understudy and she was marvellous, so now I want to go again to compare. Completely agree about the second act dragging. Useful to know about the pillar in row F!</text></comment>
<comment kind="code"><author>minh</author><text>I got this when run bundle exec jekyll serve

servlet.rb:3:in `require': cannot load such file -- webrick (LoadError)

ruby 3.1 on windows. any idea?</text></comment>
<comment kind="code"><author>Andrzej Kubiak</author><text><![CDATA[You can skip the temporary list completely:

var overdue = invoices.Where(i => i.Due < today && !i.Paid).Sum(i => i.Amount);

EF translates that into a single query.]]></text></comment>
<comment kind="code"><author>Sandeep Rao</author><text>Hello, I followed all steps but application is failing at startup with below exception

org.springframework.beans.factory.UnsatisfiedDependencyException: Error creating bean with name 'libraryController'
	at com.sandeep.library.LibraryApp.main(LibraryApp.java:14)
Caused by: java.lang.IllegalArgumentException: Not a managed type: class com.sandeep.model.Book
	... 41 more

I have added @Entity on the class already. Only difference from your project is I kept models in separate package and I am using Boot 3. Kindly suggest what is wrong, I have to submit on Monday.</text></comment>
<comment kind="code"><author>Bea</author><text>If your sticky header hides the anchor targets, this is all it takes now:

h2[id], h3[id] { scroll-margin-top: 5rem; }</text></comment>
<comment kind="code"><author>lw</author><text><![CDATA[Traceback (most recent call last):
  File "scrape.py", line 22, in <module>
    price = row.find("td", class_="amt").text
AttributeError: 'NoneType' object has no attribute 'text'

did the site change its markup?]]></text></comment>
<comment kind="code"><author>Stu</author><text>PowerShell version for those who can't install anything on the box:

Get-ChildItem D:\Logs -Recurse -File | Where-Object { $_.LastWriteTime -lt (Get-Date).AddDays(-45) } | Remove-Item -WhatIf

Drop the -WhatIf when you're happy with the list.</text></comment>
<comment kind="code"><author>Nadia</author><text><![CDATA[Shouldn't the label be tied to the input? Like this:

<label for="q">Search</label>
<input id="q" type="search" name="q">

As written, my screen reader just says "edit, blank".]]></text></comment>
<comment kind="code"><author>tobi</author><text><![CDATA[neovim equivalent for the lua people:

vim.keymap.set('n', '<leader>w', '<cmd>update<CR>', { silent = true })]]></text></comment>
<comment kind="code"><author>Gustavo</author><text>For Postgres you can do it without the self join:

SELECT DISTINCT ON (device_id) device_id, reading, taken_at
FROM samples
ORDER BY device_id, taken_at DESC;</text></comment>
<comment kind="code"><author>Emeka</author><text>npm ERR! code ERESOLVE
npm ERR! Could not resolve dependency:
npm ERR! peer react@"^16.8.0" from tiny-carousel-kit@2.1.4

this is what i get on a fresh clone of your starter</text></comment>
<comment kind="code"><author>Jorge Almada</author><text><![CDATA[Getting this as soon as two requests come in together:

System.InvalidOperationException: A second operation was started on this context instance
   at Shop.Data.CartRepository.LoadAsync(Guid id) in C:\src\Shop\Data\CartRepository.cs:line 37
   at Shop.Web.Controllers.CartController.Index()

My registration looks like this:

services.AddDbContext<ShopContext>(o => o.UseSqlServer(cs));
services.AddSingleton<ICartRepository, CartRepository>();

I made the repository a singleton because it has no state of its own. Is that the problem? It never happens when I step through in the debugger, which is driving me crazy.]]></text></comment>
<comment kind="code"><author>gh0st</author><text>quote your variables, this breaks on any filename with a space

for f in *.flac; do ffmpeg -i "$f" "${f%.flac}.opus"; done</text></comment>
<comment kind="code"><author>Harriet</author><text>With pathlib this gets a bit shorter:

from pathlib import Path
total = sum(p.stat().st_size for p in Path("photos").rglob("*.jpg"))

Works the same on Windows too.</text></comment>
<comment kind="code"><author>Tomasz</author><text><![CDATA[In newer Hugo the partial fails with "can't evaluate field URL". Change it to:

{{ range .Pages }}
  <li><a href="{{ .RelPermalink }}">{{ .Title }}</a></li>
{{ end }}]]></text></comment>
<comment kind="code"><author>Chen Hao</author><text>nginx: [emerg] unknown directive "brotli" in /etc/nginx/conf.d/blog.conf:18

Need I compile nginx by myself? I installed from apt.</text></comment>
<comment kind="code"><author>Oskar</author><text>A systemd timer also catches up if the machine was off, which cron won't:

[Timer]
OnCalendar=*-*-* 03:20
Persistent=true
RandomizedDelaySec=10m</text></comment>
<comment kind="code"><author>Ed</author><text><![CDATA[Your comment form ate my generics. That should have read Map<String, List<Order>> byCustomer = new HashMap<>();]]></text></comment>
<comment kind="code"><author>Amit</author><text>I am getting ORA-00979: not a GROUP BY expression for below query

select dept_id, emp_name, max(salary) from staff group by dept_id;

Same was working in MySQL. Pls help</text></comment>
<comment kind="code"><author>Isak</author><text><![CDATA[One more for the head section, otherwise feed readers won't discover it:

<link rel="alternate" type="application/atom+xml" title="Posts" href="/feed.xml">]]></text></comment>
<comment kind="code"><author>Lotte</author><text>No media queries needed if you write it like this:

.cards {
  display: grid;
  gap: 1.25rem;
  grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
}

The inner min() stops it overflowing on tiny phones.</text></comment>
<comment kind="code"><author>Vikram</author><text>Exception in thread "main" java.util.ConcurrentModificationException
	at com.vik.todo.TaskList.purge(TaskList.java:29)
	at com.vik.todo.Main.main(Main.java:11)

Why concurrent?? I have only one thread</text></comment>
<comment kind="code"><author>Aurélien</author><text><![CDATA[Careful, the debounce loses its arguments. Should be:

function debounce(fn, wait) {
  let handle;
  return (...a) => {
    clearTimeout(handle);
    handle = setTimeout(() => fn(...a), wait);
  };
}]]></text></comment>
<comment kind="code"><author>Doug P</author><text><![CDATA[For anyone on Server Core with no GUI:

w32tm /config /manualpeerlist:"ntp1.corp.local ntp2.corp.local" /syncfromflags:manual /update
net stop w32time && net start w32time

Only do this on the PDC emulator.]]></text></comment>
<comment kind="code"><author>Bianca Moretti</author><text><![CDATA[I can't get the dropdown to stay open when I move the mouse down to it. This is my markup:

<nav class="top">
  <ul>
    <li class="has-sub"><a href="/work/">Work</a></li>
    <ul class="sub">
      <li><a href="/work/print/">Print</a></li>
      <li><a href="/work/web/">Web</a></li>
    </ul>
  </ul>
</nav>

and the CSS is .has-sub:hover + .sub { display: block; } because the selector from your tutorial didn't match anything for me. It appears, but vanishes the moment I leave the word "Work". I've been staring at it for so long that I can't see it any more. What did I do differently?]]></text></comment>
<comment kind="code"><author>rk</author><text>awk '!seen[$0]++' file

does the same and keeps the order</text></comment>
<comment kind="code"><author>Marek</author><text>My action fails on the last step:

remote: Permission to marekz/blog.git denied to github-actions[bot].
Error: Process completed with exit code 128.

EDIT: adding "permissions: contents: write" to the workflow solved it.</text></comment>
<comment kind="code"><author>Sunniva</author><text>That mutable default will bite someone:

def add_tag(tag, tags=[]):

The list is shared between calls. Use tags=None and create it inside the function.</text></comment>
<comment kind="code"><author>Leon</author><text>for the ESP32 you have to pass the pins yourself:

Wire.begin(21, 22);
if (!bme.begin(0x76)) { Serial.println("no sensor"); }

the cheap boards use 0x76 and not 0x77</text></comment>
<comment kind="code"><author>Radu</author><text>Since Java 16 the whole class can be one line:

public record Money(BigDecimal amount, Currency currency) {}

You get equals, hashCode and toString for free, no Lombok needed.</text></comment>
<comment kind="code"><author>Kev</author><text><![CDATA[Uncaught TypeError: Cannot set properties of null (setting 'onclick')
    at menu.js:4:18

Copied it exactly. My script tag is in the <head> if that matters?]]></text></comment>
<comment kind="code"><author>Sergei</author><text><![CDATA[If you are behind IIS you must also raise the limit in web.config, otherwise you get 404.13 before your code is even called:

<security>
  <requestFiltering>
    <requestLimits maxAllowedContentLength="209715200" />
  </requestFiltering>
</security>]]></text></comment>
<comment kind="code"><author>Pilar</author><text>Please wrap the animation in this, the parallax made me properly dizzy:

@media (prefers-reduced-motion: no-preference) {
  .hero { animation: drift 14s linear infinite; }
}</text></comment>
<comment kind="code"><author>Tobias Renner</author><text>Your compose file has a race: depends_on only waits for the container to start, not for the database to accept connections. On my slow NAS the app crashed on every reboot. This fixed it:

services:
  db:
    image: postgres:16
    healthcheck:
      test: ["CMD", "pg_isready", "-U", "wiki"]
      interval: 4s
      retries: 15
  app:
    depends_on:
      db:
        condition: service_healthy

Also I would not publish port 5432 at all. The app reaches it over the internal network anyway, and Docker's port mappings go around ufw, which surprises a lot of people.</text></comment>
<comment kind="code"><author>Harpreet Gill</author><text>Getting this on Windows while reading the csv:

UnicodeDecodeError: 'charmap' codec can't decode byte 0x8f in position 5127

On my friend's Mac same file is opening fine. What to do?</text></comment>
<comment kind="code"><author>elisp_enjoyer</author><text>(add-hook 'before-save-hook #'whitespace-cleanup)

That's it, no package required. Beware of Makefiles though.</text></comment>
<comment kind="code"><author>Ashwin</author><text>Note that NOT IN returns nothing at all if the subquery has a NULL. Safer:

SELECT m.id FROM members m
WHERE NOT EXISTS (SELECT 1 FROM payments p WHERE p.member_id = m.id);</text></comment>
<comment kind="code"><author>Luis M</author><text>Liquid Exception: Could not locate the included file 'social.html' in _layouts/post.html

This appear only on GitHub Pages, not in my Mac. The file is called Social.html, can be the capital letter?</text></comment>
<comment kind="code"><author>Jonas</author><text>You can let git pick the email per directory:

[includeIf "gitdir:~/work/"]
    path = ~/.gitconfig-work

The trailing slash matters, that cost me an hour.</text></comment>
<comment kind="code"><author>Hyun-woo Lim</author><text>Thank you for good article. I tried SIMD version but it crashes only in release build:

Program received signal SIGSEGV, Segmentation fault.
0x0000555555555312 in dot_avx (a=0x55555556aeb0, b=0x55555556bec0, n=1024) at dot.c:17
17	    __m256 va = _mm256_load_ps(a + i);
(gdb) bt
#0  dot_avx at dot.c:17
#1  main () at bench.c:44

I allocate arrays with normal malloc. Strange thing is sometimes it works when I change the size of array or add printf before. Compiler is gcc 12 with -O2 -mavx2. Is it compiler bug or my mistake? I guess my mistake.</text></comment>
<comment kind="code"><author>Aleks</author><text>async void in that event handler will swallow you whole. At least do

try { await SaveAsync(); }
catch (Exception ex) { _log.LogError(ex, "autosave failed"); }

or the process goes down with it.</text></comment>
<comment kind="code"><author>Celeste</author><text><![CDATA[You don't need any JS for the FAQ section:

<details>
  <summary>Can I change my plan later?</summary>
  <p>Yes, from the billing page.</p>
</details>

Keyboard support comes built in.]]></text></comment>
<comment kind="code"><author>devnull</author><text>$ sudo mount -a
mount error(13): Permission denied

Same credentials work from the file manager. Adding vers=3.0,sec=ntlmssp made no difference. Password has a comma in it, could that be it?</text></comment>
<comment kind="code"><author>Brett</author><text>Apache equivalent, for those of us stuck on shared hosting:

RewriteEngine On
RewriteRule ^archives/([0-9]{4})/(.+)\.html$ /posts/$2/ [R=301,L]</text></comment>
<comment kind="code"><author>Ming</author><text><![CDATA[Counter can do this directly:

>>> from collections import Counter
>>> Counter("bookkeeper").most_common(2)
[('e', 3), ('o', 2)]]]></text></comment>
<comment kind="code"><author>Rhys</author><text>If you only want stale accounts that are still enabled:

Search-ADAccount -AccountInactive -TimeSpan 120.00:00:00 -UsersOnly | ? Enabled | Select Name,LastLogonDate | Export-Csv stale.csv -NoType</text></comment>
<comment kind="code"><author>Quentin</author><text>error TS2322: Type 'string | undefined' is not assignable to type 'string'.

on line 12 with strict on. I put `?? ""` but that feels like cheating?</text></comment>
<comment kind="code"><author>Arvid</author><text>Put this in ~/.ssh/config and you never have to type the tunnel again:

Host lab
    HostName lab.internal
    User arvid
    ProxyJump bastion
    ServerAliveInterval 45</text></comment>
<comment kind="code"><author>Naresh</author><text><![CDATA[[ERROR] Failed to execute goal on project billing-api: Fatal error compiling: invalid target release: 17 -> [Help 1]

java -version is showing 17 only. Why maven is taking old one?]]></text></comment>
<comment kind="code"><author>Wolfgang</author><text>Instead of the macro you can do it in one command:

:g/^\s*console\.log/d

And :v does the opposite, keeps only matching lines.</text></comment>
<comment kind="code"><author>Piotr</author><text>Don't build the query with an f-string, even in a tutorial. People copy it.

cur.execute("SELECT title FROM books WHERE author = %s", (name,))

Note the comma, it has to be a tuple.</text></comment>
<comment kind="code"><author>Ollie</author><text><![CDATA[Add width and height or the page jumps while it loads:

<img src="/img/bench.webp" width="1200" height="800" loading="lazy" alt="My workbench">

And don't lazy load the first one.]]></text></comment>
<comment kind="code"><author>Imran</author><text>Warning: Undefined array key "page" in /var/www/html/list.php on line 8

getting this after hosting upgraded to php 8, before it was ok. line 8 is $page = $_GET['page'];</text></comment>
<comment kind="code"><author>Eszter Varga</author><text>For anybody who lands here with a deadlock rather than a timeout, ours looked like this:

ERROR:  deadlock detected
DETAIL:  Process 18422 waits for ShareLock on transaction 9917305; blocked by process 18430.
CONTEXT:  while updating tuple (412,7) in relation "stock_levels"

Two workers were updating the same products, but in whatever order they appeared in the basket. The fix was to take the locks in a fixed order first:

SELECT id FROM stock_levels WHERE id = ANY($1) ORDER BY id FOR UPDATE;

We went from about thirty a day to none. Retrying also works, but it only hides the problem until Black Friday.</text></comment>
<comment kind="code"><author>gopher_it</author><text>The defer is inside the loop, so no file gets closed until the function returns:

for _, p := range paths {
    f, _ := os.Open(p)
    defer f.Close()
}

That's your "too many open files".</text></comment>
<comment kind="code"><author>Lukas</author><text>For VS Code put this in settings.json, otherwise the two formatters fight on every save:

"[python]": {
  "editor.defaultFormatter": "charliermarsh.ruff",
  "editor.formatOnSave": true
}</text></comment>
<comment kind="code"><author>Danilo</author><text>YAMLException: bad indentation of a mapping entry at line 2

for who has this: my title had a colon. Put it in quotes

title: "Docker: first steps"</text></comment>
<comment kind="code"><author>Nasrin</author><text>@Orla try this:

body { min-height: 100dvh; display: flex; flex-direction: column; }
footer { margin-top: auto; }</text></comment>
<comment kind="code"><author>Marten Olde</author><url>https://martenolde.nl</url><text><![CDATA[One gotcha with the backup script: if pg_dump fails, gzip still succeeds, so the script exits 0 and you upload a perfectly valid archive of nothing. I had five months of 20 byte backups before I noticed. Put this at the top:

set -euo pipefail

and check the size before you rotate the old ones out:

[ "$(stat -c%s "$out")" -gt 100000 ] || { echo "dump too small" >&2; exit 1; }

I also restore into a scratch database every Sunday and count the rows in the orders table. The whole thing is at https://github.com/martenolde/pg-nightly if anyone wants it, it's only about sixty lines.]]></text></comment>
<comment kind="code"><author>Shalini</author><url>https://shalini-m.github.io</url><text>Hi, I am using your theme since last week and everything was fine until I added a projects section. Now build is giving this:

ERROR render of "section" failed: "layouts/_default/list.html:14:22": execute of template failed: error calling partial: nil pointer evaluating resource.Resource.Resize

I think it is related to cover image but I have given cover in all the posts. I tried deleting public and resources folders, and also updated to extended version. My repo is https://github.com/shalini-m/site in case you get time to look. Sorry if it is a basic thing, I am from mechanical background and this is my first website.</text></comment>
<comment kind="code"><author>Joss</author><url>https://joss.ninja</url><text>:has() makes the whole script unnecessary now

.field:has(input:user-invalid) { border-color: crimson; }

demo: https://codepen.io/jossw/pen/qBvLmRe</text></comment>
<comment kind="code"><author>Gunnar Eide</author><url>https://eide.consulting</url><text>We chased this for two weeks, so here is the signature for the search engines:

java.sql.SQLTransientConnectionException: orders-pool - Connection is not available
	at no.eide.orders.InvoiceService.finalise(InvoiceService.java:88)
	at no.eide.orders.InvoiceJob.run(InvoiceJob.java:31)

Making the pool bigger only delayed it. The cause was a REQUIRES_NEW method called from inside another transaction, so each request needed two connections. With ten requests holding one each and waiting for a second, nobody could move. There's a formula for the minimum safe size on https://github.com/brettwooldridge/HikariCP/wiki but we just removed the nesting.</text></comment>
<comment kind="code"><author>Tuomas</author><url>https://tuomasr.fi</url><text>You can see the stalls directly:

perf stat -e cycles,instructions,branch-misses ./bench

I get 0.6 IPC for the linked list and 3.1 for the array. Full output at https://tuomasr.fi/paste/list-vs-array.txt</text></comment>
<comment kind="code"><author>Lamar Pettis</author><url>https://pettis-it.com</url><text>For anyone getting the trust relationship error on a remote laptop, you don't have to leave and rejoin the domain. Log in with the local admin, bring up the VPN and run:

Test-ComputerSecureChannel -Repair -Credential (Get-Credential)

No reboot, and the user keeps their profile. In our case the root cause was a well-meaning tech rolling machines back to restore points older than the machine password. We had about fifteen of these a month until we worked that out. Reference for the cmdlet: https://learn.microsoft.com/en-us/powershell/module/microsoft.powershell.management/ (it's only in 5.1, which confused me for a while).</text></comment>
<comment kind="code"><author>xiaoyu</author><url>https://xiaoyu.moe</url><text>for hexo user, need add this in _config.yml or the image path is wrong on home page

post_asset_folder: true
marked:
  postAsset: true

see https://hexo.io/docs/asset-folders</text></comment>
<comment kind="code"><author>Bronwyn Hale</author><url>https://bronwynhale.nz</url><text>I think there's a subtle bug in the asyncio example. You call create_task and drop the result, but the loop only holds a weak reference, so the task can be collected halfway through. It happened to us about once in every 50,000 webhooks and left no trace in the logs at all. What we do now:

pending = set()

def fire(coro):
    t = asyncio.create_task(coro)
    pending.add(t)
    t.add_done_callback(pending.discard)

There's a warning about it in https://docs.python.org/3/library/asyncio-task.html although I'd read that page many times without taking it in. On 3.11+ a TaskGroup is nicer if you can wait for them.</text></comment>
<comment kind="code"><author>Pascal</author><url>https://pascalwyss.ch</url><text>With the source generator you also avoid the startup cost:

[GeneratedRegex(@"^\d{4}-[A-Z]{2}$")]
private static partial Regex BatchCode();

Numbers here: https://pascalwyss.ch/regex-startup</text></comment>
<comment kind="code"><author>Ismail Kurt</author><url>https://ismailkurt.com.tr</url><text>Hello, I applied your security headers and got A+ on the test, but now the map on my contact page is empty and console is full of this:

Refused to frame 'https://www.openstreetmap.org/' (violates "default-src 'self'")

My nginx line is:

add_header Content-Security-Policy "default-src 'self'; img-src 'self' data:" always;

I understand I must allow it but I don't know if it goes in frame-src or frame-ancestors, the names are very similar. Also second problem, in the location block for images where I add cache header, all the other headers disappear. Is this a bug of nginx? Thanks for your patience.</text></comment>
<comment kind="code"><author>hal9k</author><url>https://hal9k.sdf.org</url><text>the counter shared with the ISR has to be volatile, and on an 8 bit chip you need to read it with interrupts off:

noInterrupts();
unsigned long n = pulses;
interrupts();

otherwise you get a wild rpm value every few minutes. good explanation at https://forum.arduino.cc/t/torn-reads-explained/611274</text></comment>
<comment kind="code"><author>Keegan</author><url>https://keegan.rocks</url><text><![CDATA[If you're on Eleventy 3 the config is ESM now, so the filter from this post becomes:

export default function (cfg) {
  cfg.addFilter("year", (d) => d.getUTCFullYear());
}

Upgrade notes: https://www.11ty.dev/docs/cjs-esm/]]></text></comment>
<comment kind="code"><author>Ruta Kazlauskas</author><url>https://rutak.lt</url><text><![CDATA[OFFSET was killing us on exactly this kind of page. A crawler found our product list and walked to page 9000, and each request read and threw away 450k rows. Keyset version, for anyone who wants to copy:

SELECT id, name, added_at
FROM products
WHERE (added_at, id) < ($1, $2)
ORDER BY added_at DESC, id DESC
LIMIT 50;

You need the id in there as a tiebreaker, or you'll skip rows that were imported in the same second. We lost "jump to page N" and in a year not one customer has mentioned it. Query plans before and after are at https://rutak.lt/keyset for the curious.]]></text></comment>
<comment kind="code"><author>Fergus</author><url>https://fergusb.uk</url><text>Had the same "device is busy" on unmount. This shows who's holding it:

fuser -vm /mnt/archive

It was my own shell, in another tmux window. It always is. https://man7.org/linux/man-pages/man1/fuser.1.html</text></comment>
<comment kind="code"><author>Adaeze</author><url>https://adaeze.tech</url><text><![CDATA[Thanks for this. I got it working but wanted to mention what tripped me up, since the error is no help at all:

Error: Hydration failed because the initial UI does not match

I had this in my card component:

<p className="summary">
  <div>{excerpt}</div>
</p>

A div isn't allowed inside a p, so the browser closes the paragraph early and the DOM no longer matches what the server sent. I spent a whole evening suspecting dates and localStorage because that's what every answer talks about. Pasting the page source into https://validator.w3.org/nu/ found it in two seconds.]]></text></comment>
<comment kind="correction"><author>dmh</author><text>Small typo in the second listing: you declare userList and then loop over usersList.</text></comment>
<comment kind="correction"><author>Prof. I. Marchetti</author><text>In the induction step you divide by (x - 1) without excluding x = 1. The statement is still true there, but it needs its own line.</text></comment>
<comment kind="correction"><author>Henrik</author><text>Your blog engine has turned the double hyphens into dashes, so copy-pasting the rsync command fails with a very confusing message.</text></comment>
<comment kind="correction"><author>ak</author><text>s/milliseconds/microseconds/ in the table header, I think</text></comment>
<comment kind="correction"><author>Beatrix Szabo</author><text>The LED in the schematic is backwards. The breadboard photo has it right, which confused my son for a good half hour.</text></comment>
<comment kind="correction"><author>Will</author><text>"it's" should be "its" in the title. Sorry, can't help myself.</text></comment>
<comment kind="correction"><author>Meera Iyer</author><text>I believe the complexity is O(n log k), not O(n log n), since the heap never holds more than k items. That's the whole advantage over sorting.</text></comment>
<comment kind="correction"><author>Dan</author><text>Link to part 2 points to localhost:4000 :)</text></comment>
<comment kind="correction"><author>Jan-Willem</author><text>A /26 has 62 usable addresses, not 64. You have it right in the text and wrong in the cheat sheet, which is the part people will print.</text></comment>
<comment kind="correction"><author>eagle-eye</author><text>Figures 2 and 3 are swapped.</text></comment>
<comment kind="correction"><author>Nicola Fenn</author><url>https://fenn.science</url><text>A p-value of 0.03 doesn't mean there's a 3% chance the null is true. You define it correctly near the top, then slip into the wrong reading in the conclusion.</text></comment>
<comment kind="correction"><author>Tim</author><text>You left what looks like a real API key in the second screenshot. Might want to rotate that.</text></comment>
<comment kind="correction"><author>Olav</author><text>The cron expression runs every minute during the 3 o'clock hour, not once at three. You want a 0 in the first field. Ask me how I know.</text></comment>
<comment kind="correction"><author>Per</author><text>Mb vs MB in the third paragraph. Factor of eight!</text></comment>
<comment kind="correction"><author>Maeve</author><text>The function is called slugify in the text and to_slug in the code. Took me a minute to realise they're the same thing.</text></comment>
<comment kind="correction"><author>Gerrit</author><text>That's a P-channel MOSFET in the drawing but the part number you list is N-channel. Anyone ordering from the BOM is in for a surprise.</text></comment>
<comment kind="correction"><author>Archie</author><text>Euler, not Euclid, in the second footnote. About two thousand years apart.</text></comment>
<comment kind="correction"><author>Nils</author><text>You need sudo on the tee, not on the echo. As written the redirect runs as the normal user and fails.</text></comment>
<comment kind="correction"><author>Janelle</author><text>The images on this post are all broken for me, mixed content warnings in the console. The newer posts are fine.</text></comment>
<comment kind="correction"><author>offbyone</author><text><![CDATA[should be i < n, not i <= n]]></text></comment>
<comment kind="correction"><author>Birgit Aune</author><text>Light takes about 8 minutes from the Sun, not 8 seconds. The calculation below uses the right figure, so I assume it's only a slip.</text></comment>
<comment kind="correction"><author>Rupert</author><text>Base64 is an encoding, not encryption. I know you know, but the heading says "encrypt" and beginners will take it literally.</text></comment>
<comment kind="correction"><author>Vasily</author><text>In the table you have TCP for port 123. NTP is UDP. Somebody will copy this to a firewall rule and have a bad day.</text></comment>
<comment kind="correction"><author>Anon</author><text>The date on this post says 1970.</text></comment>
<comment kind="correction"><author>Bri</author><text>Tiny thing: it's "Kibibyte", you've got "Kibblebyte". Although I prefer yours.</text></comment>
<comment kind="correction"><author>Matthias K.</author><text>Strings in .NET are UTF-16, so Length counts code units and not characters. Your reverse function breaks on the first emoji it meets.</text></comment>
<comment kind="correction"><author>Søren</author><text>The sample uses a Swedish flag for Danish in the language switcher. We have gone to war over less.</text></comment>
<comment kind="design"><author>Lucía</author><url>https://luciaferrer.dev</url><text>Love the look of this site, it's so easy on the eyes. How did you do the sidenotes? I tried floats on mine and they overlap when two are close together.</text></comment>
<comment kind="design"><author>Pete</author><text>Really clean blog. Is the theme available anywhere or did you write it yourself? I especially like how the table of contents follows along as you scroll.</text></comment>
<comment kind="design"><author>hexley</author><text>Gorgeous site. One thing though, in dark mode the inline code is dark grey on black and I can't read it at all. Firefox on Android. Is that just me?</text></comment>
<comment kind="design"><author>Temi Adeyemi</author><url>https://temi.design</url><text>Your website is beautiful! Can I ask what you use for the hand-drawn looking diagrams? Are they SVG? They stay sharp when I zoom in.</text></comment>
<comment kind="design"><author>marguerite</author><text>this page loaded instantly on terrible train wifi, which is more than I can say for the train company's own site. are you inlining the css or is it just that small?</text></comment>
<comment kind="design"><author>Anders</author><url>https://andersfoss.no</url><text>Off topic, but I really like your code blocks with the filename tab on top. Is that a plugin or your own CSS?</text></comment>
<comment kind="design"><author>Kofi</author><url>https://kofi-builds.vercel.app</url><text>Great blog, and the colour scheme is lovely. How do you stop the white flash before dark mode kicks in? Mine blinks on every page load.</text></comment>
<comment kind="design"><author>Sebastián</author><url>https://sebastian-ortuzar.cl</url><text>I came for the article and spent ten minutes admiring the typography. Which serif is this? And do you self-host it or load it from Google?</text></comment>
<comment kind="design"><author>Dominic Ashe</author><text>The redesign looks great, much easier to read on a phone. Where did the archive page go, though? I used to browse by year and now I can only find tags.</text></comment>
<comment kind="design"><author>Mai</author><url>https://maidraws.neocities.org</url><text>i adore your site!! the little pixel cat in the footer made my day. would you mind if i borrowed the idea of the "last updated" badge? how does it get the date?</text></comment>
<comment kind="design"><author>Rosalind</author><text>Very nice layout, and it even prints properly, which nobody bothers with. Do you have a post about the print stylesheet? I'd like to know how you get the URLs to appear after links.</text></comment>
<comment kind="design"><author>Farah Naz</author><url>https://farahnaz.github.io</url><text>Hello, I like your blog design very much, simple and fast. Is it Jekyll or Hugo? I am starting my own blog for PhD notes and need good support for LaTeX.</text></comment>
<comment kind="design"><author>Otto</author><text>What a cool site. The page transitions are so smooth, is that the view transitions API or some library? Had a peek at the source but it's minified.</text></comment>
<comment kind="design"><author>Harriet Lowe</author><url>https://hlowe.art</url><text>Your blog looks fantastic. I'm curious about the generated pattern at the top of each post, is it seeded from the title? No two seem to be alike.</text></comment>
<comment kind="design"><author>Elodie</author><url>https://elodiemartel.fr</url><text>Very pretty blog, bravo! I have a question about the reading progress bar, is it pure CSS? I would like the same without adding a script.</text></comment>
<comment kind="design"><author>Wren</author><url>https://wren.computer</url><text>So refreshing to see a personal site with some personality. How do the link previews on hover work, are they fetched live or baked in when you build?</text></comment>
<comment kind="design"><author>Noa</author><text>Nice site! Any chance of a light theme? White on black gives me ghost lines after a few minutes and your posts are long (in a good way).</text></comment>
<comment kind="disagreement"><author>Prakash Venkataraman</author><text>Your spreadsheet assumes 10% a year, every year, with no inflation. Run the same withdrawals for someone who retired in 1966 and see how he's doing by 1982.</text></comment>
<comment kind="disagreement"><author>Ingrid S.</author><text>Survey sites don't belong on this list. I gave them an honest month and earned a $10 gift card, mostly by being disqualified on question nineteen.</text></comment>
<comment kind="disagreement"><author>Theo Brandvold</author><url>https://brandvold.org</url><text>Renting is not throwing money away and I wish this phrase would die. Interest, property tax, insurance, the roof, the 6% you hand to agents on the way out: none of that builds equity either. I owned for nine years in a perfectly ordinary market and when I finally added it all up, including what the down payment would have done in an index fund, I came out about four thousand dollars ahead of renting the same house. For that I spent most of my Saturdays at the hardware store.

Buy a house because you want to paint the walls and never be told to leave. Those are good reasons! Just don't lecture your younger readers as if the arithmetic were obvious.</text></comment>
<comment kind="disagreement"><author>satoshis_aunt</author><text>You can dislike bitcoin all you want from a country with a working currency. I'm in Buenos Aires. My savings in pesos lost more in an ordinary year than in any crash you describe here.</text></comment>
<comment kind="disagreement"><author>Harriet Oyelaran</author><text>Pet insurance was absolutely not a waste for us. Paid in about $1,900 over four years, they paid out $7,200 for one knee. I know that's luck, but insurance is for the unlucky.</text></comment>
<comment kind="disagreement"><author>Lucía Ferrán</author><text>The latte thing again. My rent went up $450 this year. I would have to quit three coffees a day that I'm not drinking.</text></comment>
<comment kind="disagreement"><author>Q. Zhang</author><url>https://qzhang.me</url><text>A dividend isn't free money, the share price drops by the same amount on the ex date. You're describing a forced sale with worse tax treatment and calling it a paycheck.</text></comment>
<comment kind="disagreement"><author>Neil Ashworth</author><text>Onions do not caramelise in ten minutes. They have never caramelised in ten minutes. Say forty-five and let people plan their evening.</text></comment>
<comment kind="disagreement"><author>Tunde</author><text>Respectfully this is a nice tomato rice but it is not jollof. Where is the scotch bonnet? Where is the smoke? And peas?? Who sent you</text></comment>
<comment kind="disagreement"><author>Sam Rourke</author><text>Reading your teenager's messages in secret is a great way to teach her to get a second phone. Source: was a teenager, had a second phone.</text></comment>
<comment kind="disagreement"><author>Ximena</author><text>Calling my country "dirt cheap" eleven times is a choice. It's cheap for you. The woman who cooked that $2 lunch can't afford the neighbourhood any more.</text></comment>
<comment kind="disagreement"><author>Grandpa Lew</author><text>I raised four and never once "validated a feeling" about putting on shoes. We put on the shoes. They all still come for Thanksgiving.</text></comment>
<comment kind="disagreement"><author>Annelise Vogt</author><text>Two days for Berlin and four for Munich is exactly backwards in my opinion, and I am from Munich. Also shops are closed Sunday so your day 3 will not work.</text></comment>
<comment kind="disagreement"><author>Coach Renner</author><url>https://rennerlifts.wordpress.com</url><text>Knees going past the toes is fine. Watch anybody walk down stairs. This myth was stale when I got certified in 2004 and it keeps tall people from ever learning to squat.</text></comment>
<comment kind="disagreement"><author>Dr. Ilse Maurer</author><text>The study you cite had 24 participants, no control group, and was funded by the supplement maker. It's open access, anyone can check: https://pmc.ncbi.nlm.nih.gov/articles/PMC7741206/ "Proven" is far too strong.</text></comment>
<comment kind="disagreement"><author>Amara N.</author><text>"We all have the same 24 hours" is easy to write when you have a nanny and a gym in your garage. I work twelves and take two buses. The workout is fine, the sermon I could do without.</text></comment>
<comment kind="disagreement"><author>Stu</author><text>Keto worked for you because you stopped eating a sleeve of Oreos every night. It's calories. I lost the same 30 pounds eating potatoes.</text></comment>
<comment kind="disagreement"><author>Moira Tennant</author><text>The alpha wolf idea was withdrawn by the very man who popularised it. Pinning a frightened dog on its back is how my neighbour got eleven stitches. Please update this.</text></comment>
<comment kind="disagreement"><author>Janet Okafor</author><text>I know it's kindly meant, but "everything happens for a reason" should not be on a list of comforting things to say. Someone said it at my son's funeral and I have never spoken to her since.</text></comment>
<comment kind="disagreement"><author>Roy C</author><text>Landscape fabric is a curse on whoever owns the house next. The weeds root on top of it within two years and then you get to pull up both. Cardboard and wood chips.</text></comment>
<comment kind="disagreement"><author>Karl-Erik Sund</author><text>I have driven electric for five winters north of Umeå so allow me to correct some things. Yes the range falls, in minus 25 I lose around 35 percent. No, the battery does not "die overnight", and no you will not freeze in a traffic jam, the heater can run for more than a day. It starts every morning, which I can't say about the diesel I had before, and it is already warm when I come out.

The real problems are ones you did not mention. Door handles that freeze shut, designed by someone in California. Needing nine apps to pay for charging. And towing, which truly is hopeless. If you cannot charge at home I would wait. Otherwise it is just a car.</text></comment>
<comment kind="disagreement"><author>Nolan Fitch</author><text>3,000 mile oil changes made sense in 1975. With modern synthetic you're pouring money down the drain. I send samples to a lab and at 7,500 it's still got life in it.</text></comment>
<comment kind="disagreement"><author>native plant nerd</author><text>Please don't recommend butterfly bush. It feeds adults but no native caterpillars, and it's taking over riverbanks here in Oregon. Ceanothus or spirea do the same job.</text></comment>
<comment kind="disagreement"><author>Dina</author><text>"Under $50" only if you already own a miter saw, a nail gun, a sander and happen to have oak plywood "left over". I priced it out at $310.</text></comment>
<comment kind="disagreement"><author>Hector Villalobos</author><text>Touchscreens for the wipers and heat are not "clean design", they're cost cutting. I test drove this and had to go two menus deep to defog the windshield at 65mph.</text></comment>
<comment kind="disagreement"><author>Aurelio Benedetti</author><text>I think you're running together two claims: that we can't know what it's like to be a bat, and that there's some non-physical fact we're missing. Nagel argues for the first. The second needs a further premise you never supply.</text></comment>
<comment kind="disagreement"><author>YIMBY Kate</author><text>You can't be for affordable housing and against every single building. The "historic" structure in question is a drive-thru bank from 1981.</text></comment>
<comment kind="disagreement"><author>Fenella Rhys</author><url>https://fenellarhys.co.uk</url><text>Medieval people did wash, did not think the earth was flat, and did not all drop dead at 35. That's an average dragged down by infant deaths. I expected better from a history blog.</text></comment>
<comment kind="disagreement"><author>compatibilist</author><text>The argument in your third section proves too much. If "my neurons made me do it" shows I didn't choose, then "its engine made it move" shows the car didn't accelerate. You have described the mechanism of a thing and announced that the thing has therefore vanished.

What we care about when we ask whether someone acted freely is whether they'd have responded to reasons: whether offering an argument, or a fine, or a better option would have changed what they did. That's a real difference between the shoplifter and the sleepwalker and it survives determinism untouched. You may say that's not the freedom people believe they have. Perhaps, but people also believed life was a special fluid, and we didn't conclude that nothing is alive.</text></comment>
<comment kind="disagreement"><author>Rancher in NM</author><text>Nearest deputy is 50 minutes from my place on a good night. I don't expect folks in the city to live like me but I wish just one of these columns was written by somebody who had been out here.</text></comment>
<comment kind="disagreement"><author>Fr. Dominic</author><text>The Immaculate Conception refers to Mary's conception, not to the virgin birth. It is a very common mix-up but your entire second paragraph rests on it.</text></comment>
<comment kind="disagreement"><author>Chidi Nwosu</author><text>"They built the railways" yes, from the mine to the port. Look at a map of the lines and tell me they were meant for us to visit each other.</text></comment>
<comment kind="disagreement"><author>Siobhán Ní Bhriain</author><url>https://siobhanwrites.ie</url><text>I've voted left my whole life and I'm going to be unpopular here. Calling everyone in my home town a bigot is not a housing policy. They've watched the GP list close, the school go to prefabs and their own children emigrate or move back into the box room at thirty, and when they ask about it they get a lecture from people in leafy postcodes where nothing has changed at all.

Some of the people at those protests are vile, no argument. The newcomers did not cause any of this and half the hospital would shut without them. But if the only ones who'll knock on a door and listen for ten minutes are the headbangers, don't act astonished at the count.</text></comment>
<comment kind="disagreement"><author>treadhead44</author><text>The tank in your header photo is a Panzer IV with side skirts, not a Tiger. To be fair, the GIs made the same mistake constantly.</text></comment>
<comment kind="disagreement"><author>Godless in Georgia</author><text>I don't need the threat of hell to not murder people, and frankly it worries me a little that you do. Otherwise a fair piece, more charitable than most.</text></comment>
<comment kind="disagreement"><author>Priyanka Bose</author><text>Any account of 1943 that gives Bengal one sentence is not a balanced portrait. My grandmother remembered people coming to the door begging for the water the rice was boiled in.</text></comment>
<comment kind="disagreement"><author>nurse_on_nights</author><text>Everyone in this thread arguing about waiting lists in Canada should know we have them here too. Mine is called "can't afford it" and it doesn't show up in the statistics.</text></comment>
<comment kind="disagreement"><author>Lucan Ferreira</author><url>https://lucanf.net</url><text>Utilitarianism keeps getting refuted by cases that never happen, while the rival theories quietly fail at cases that happen daily, like setting a health budget. I know which failure bothers me more.</text></comment>
<comment kind="disagreement"><author>Stellan</author><text>Americans on both sides keep using my country as a prop so here is some information. Sweden is not socialist. We have no inheritance tax, no legal minimum wage, school vouchers, and more billionaires per person than you do. It's also not a burning hellscape, I walked home at one last night and the greatest danger was an electric scooter.

What we do have is high taxes on ORDINARY people. 25% VAT, and a nurse pays around a third of her salary. That's the deal: everybody pays and everybody gets. If you want our daycare you cannot finance it only from the rich, and if you admire our companies you have to accept that most of their workers are in a union. Nobody ever wants to import the whole package.</text></comment>
<comment kind="disagreement"><author>Montgomery Hale</author><text>Read the secession declarations. They're short, and the authors were not shy about their reasons. It takes a great deal of education to miss it.</text></comment>
<comment kind="disagreement"><author>riverrat_77</author><text>Flatting the 3bet with AQo out of position at 25bb is the mistake, everything after is just consequences. Jam pre. As played I fold river, nobody at a $120 casino daily is bluffing there.</text></comment>
<comment kind="disagreement"><author>Lamar Jefferson</author><text>Counting rings is the laziest argument in sports. Robert Horry has seven. Put him over Jordan or admit that teammates exist.</text></comment>
<comment kind="disagreement"><author>Henrike</author><text>No Nina Simone in the top fifty, but two entries for Coldplay. I am not angry, I would just like to know who hurt you.</text></comment>
<comment kind="disagreement"><author>Ref's Mum</author><text>The referee you're all abusing in this thread is fifteen and gets £20 a game. It was an under-9s match. Have a word with yourselves.</text></comment>
<comment kind="disagreement"><author>Ottavio</author><text>A blind test would end this cable discussion in ten minutes, which is why the magazine never does one. 900 euros for a metre of copper, madonna.</text></comment>
<comment kind="disagreement"><author>Philippa Crane</author><text>Lovely light, but that owl has been baited and you ought to say so. They don't fly straight at a wide angle lens for fun. It teaches them to hang about near roads.</text></comment>
<comment kind="disagreement"><author>Ignatius Bell</author><url>https://ignatiusbell.bandcamp.com</url><text>People keep saying exposure, so here are the figures for my band's last record. 410,000 streams, which sounds like a lot and impresses my aunt, came to about $1,300 split four ways. Mixing alone was $2,000. In the same year we sold 190 LPs and some shirts off a folding table and cleared three times that, except at the two venues that took a fifth of the merch money for providing the table.

I'm not bitter, nobody owes me a living and I like my day job. But the article's claim that there's never been a better time to be a musician confuses being heard with being paid. It's never been a better time to be a listener. If you love some small band, buy the shirt.</text></comment>
<comment kind="disagreement"><author>Chalk Dust</author><text>No betting system beats roulette. Doubling after losses just trades lots of small wins for one enormous loss, and the table limit is there to make sure you meet it. I dealt for nine years, we loved guys with notebooks.</text></comment>
<comment kind="disagreement"><author>Anselm</author><text>Bach on a modern piano is not "wrong". The man rearranged his own pieces for whatever was in the room. He'd have had the lid off a Steinway in five minutes.</text></comment>
<comment kind="disagreement"><author>Mags</author><text>Seventy dollars for the game, then a battle pass, then a shop with $20 hats, and the review calls it "generous". We used to unlock hats by being good at things.</text></comment>
<comment kind="disagreement"><author>Torsten Ahlgren</author><url>https://ahlgren.nu</url><text>I’m sorry but “just move somewhere cheaper” keeps being offered as though nobody had thought of it. We did move. The house cost half as much. We then needed a second car, since there is no bus, and a paid childminder, since there is no grandmother, and when my employer changed its mind about remote work I found that the nearest other job in my field was 140 km away. The nearest maternity ward is nearly as far, as we learned at some speed one February night.

I like it here, the forest begins at the washing line. But on paper we are about even, and I think expensive places are mostly expensive for reasons. Put those in the spreadsheet before you sell anything.</text></comment>
<comment kind="disagreement"><author>Percival Adjei</author><url>https://percivaladjei.com</url><text>“Talent doesn’t exist” is a kind thing to tell students and I’ve taught drawing too long to believe it. Every few years somebody walks in at fourteen already seeing what took me a decade. Pretending otherwise only makes the rest feel that they must not be working hard enough, when they can see perfectly well what’s on the next easel.

What I would say is that it predicts very little. Of the five or six truly gifted ones I’ve had, one still draws. It came easily so they never learned what to do on the day it didn’t. The two who make a living at it were both middling, stubborn and strangely cheerful about being corrected. If I could test for anything at the door it would be that.</text></comment>
<comment kind="disagreement"><author>Renee Okafor</author><text>Take-home tests aren't "fairer". They select for people with a free weekend. I have two kids and I've withdrawn from every process that sent me one.</text></comment>
<comment kind="disagreement"><author>nullroute</author><text>Moving SSH to another port is not security, it's log hygiene. Fine to do it, but it shouldn't be item 1 on the list with key-only auth down at number 7.</text></comment>
<comment kind="disagreement"><author>Anonymous</author><text>This is terrible advice. Never chmod 777 anything under your web root.</text></comment>
<comment kind="disagreement"><author>Miriam Adler</author><url>https://adler.systems</url><text>I like most of this but I think you're too hard on mocks. The tests you show are bad because they mock things the team owns and assert on call order, and those would be bad tests in any style.

At the edge of the system it's a different story. I can't make the real payment provider time out on demand, or return half a response, or send the same webhook twice, and those are precisely the cases that cost us money. A fake that does those things has caught more real bugs for us than the entire end-to-end suite, which mostly tells us that staging is down again.</text></comment>
<comment kind="disagreement"><author>bitrot</author><text>RAID is not a backup and neither is a sync folder. Delete a file by accident and your setup will faithfully delete it in all three places within seconds.</text></comment>
<comment kind="disagreement"><author>Konstantin</author><text>Sorry but the comparison is not fair. You tuned Postgres for two days and ran Mongo with default settings and no index. I don't even like Mongo.</text></comment>
<comment kind="disagreement"><author>Yannick Moreau</author><text>I have used Tailwind on three production projects now, so this isn't a drive-by. It's very fast for the first six months. The pain comes when design changes something global that you didn't think to make a token, and you find the same string of nineteen classes pasted in two hundred places with slight variations.

The usual answer is "extract a component", which is fine in React and a lot less fine in a Django app with emails, an admin and a marketing site. Meanwhile plain CSS got nesting, layers and variables. I don't think you're wrong to like it, I just think the article compares it with the CSS of 2015.</text></comment>
<comment kind="disagreement"><author>Simon</author><text>Clickbait title. REST isn't dead, you just had a bad API.</text></comment>
<comment kind="disagreement"><author>Claire Dunmore</author><text>Self-documenting code tells me what it does. It has never once told me why we skip invoices from Portugal on the 29th. Write the comment.</text></comment>
<comment kind="disagreement"><author>Ulrike Baumann</author><text>JWTs in localStorage is exactly what I spend my days asking teams to remove. For a normal web app a session cookie is simpler, and you can actually log someone out.</text></comment>
<comment kind="disagreement"><author>Monique</author><text>"Just quit" is easy to say when your visa isn't tied to your employer. Some of us have to make a bad job survivable for a couple of years, and I'd like to read that post.</text></comment>
<comment kind="disagreement"><author>Anatoly Brezin</author><text>The measurements are interesting but I think the explanation is wrong. You attribute the cliff at 6 MB to running out of L3, yet that chip has 32 MB of it. What does run out around there, with 4 KB pages, is the second-level TLB: 1536 entries times 4 KB is 6 MB on the nose.

Easy to check. Run it again with transparent huge pages set to always and see if the cliff moves. Also pin the process to one core and fix the frequency, because the wobble on the left of your graph looks like turbo rather than anything to do with memory. I'd be glad to be proven wrong, and it's a nice post either way.</text></comment>
<comment kind="disagreement"><author>Hal</author><text>Meh. Twelve dependencies and a build step to do what a 20 line Makefile did before. I must be getting old.</text></comment>
<comment kind="disagreement"><author>Oren Shapira</author><text>100% coverage tells you every line ran. It doesn't tell you anybody checked the result. I've seen a suite hit that number with no assertions in it at all.</text></comment>
<comment kind="disagreement"><author>Carmen Ibarra</author><text>I'd push back on "never rewrite". We did, it took seven months, and it was the best decision we made. You only hear about the failures because nobody blogs "it went fine".</text></comment>
<comment kind="disagreement"><author>Leif</author><text>Did you actually try this before posting? The flag in step 3 doesn't exist in any version I can find.</text></comment>
<comment kind="disagreement"><author>T. Nakamura</author><text>The study you cite had 24 participants, all undergraduates, and hasn't been replicated. The idea may well be right but "science says" is doing a lot of work in that headline.</text></comment>
<comment kind="disagreement"><author>Magnus Rehn</author><text>I've read this twice and I still don't see what problem it solves. You start with a function that takes an order and returns a price. You end with an interface, two implementations, a factory, a mediator, a request object, a response object and a mapper between the response object and an identical view model. The justification is that we might one day swap the database.

In twenty-two years I have swapped the database once, and the abstraction didn't help, because the things that differed were locking and collation. Meanwhile I pay for those layers every day, each time I press F12 and land on an interface.</text></comment>
<comment kind="disagreement"><author>Talia Rosen</author><text>Phishing your own staff with a fake bonus email doesn't teach them security. It teaches them that the security team is the enemy, and then they don't call you when they click a real one.</text></comment>
<comment kind="disagreement"><author>Ferdinand</author><text>Calling systemd bloated while recommending 600 lines of shell to supervise a process is certainly a position one can take.</text></comment>
<comment kind="disagreement"><author>Jill S.</author><text>Infinite scroll is not "better UX". I have been trying to reach the footer of my bank's website since March.</text></comment>
<comment kind="disagreement"><author>Abe Feinberg</author><text>Your argument that 0.999... is "infinitely close but not equal" to 1 doesn't hold in the reals. If they differ, name a number between them.</text></comment>
<comment kind="disagreement"><author>Pierce</author><text>Lines of code, commit counts, PRs per week, it's all the same mistake. My most productive week last year I deleted 4,000 lines and talked someone out of a project.</text></comment>
<comment kind="disagreement"><author>spaces4life</author><text>Wrong, but beautifully written.</text></comment>
<comment kind="disagreement"><author>Isolde Merk</author><text>You compare cost per request and leave out the two engineers who now look after the cluster full time. Put their salaries in the table and the managed service wins by a mile.</text></comment>
<comment kind="disagreement"><author>Dagny</author><text>Entanglement can't be used to send messages, faster than light or otherwise. The paragraph about instant communication with Mars undoes an otherwise good article.</text></comment>
<comment kind="disagreement"><author>Aurelio Conti</author><text>With respect, this reads like advice from someone who has only worked at companies with more money than customers. "Hire great people and get out of their way" is lovely. I run a team of five at a regional insurer, we pay what we pay, and the people I can hire are decent, ordinary and often quite new. If I get out of their way they drift, get anxious, and build the wrong thing for a month.

They do very good work with clear specs, frequent check-ins and somebody who reviews carefully. You'd call that micromanagement. Two of them have told me it's the first job where they knew what was expected.</text></comment>
<comment kind="followup"><author>Rakesh Pillai</author><text>Never mind, solved. The baseurl in my config still had the old repository name. Leaving this here if somebody does same mistake.</text></comment>
<comment kind="followup"><author>Tess</author><text>Update after three weeks: no more freezes. So it really was the power saving on the NVMe drive and not the RAM.</text></comment>
<comment kind="followup"><author>Giorgos</author><text>ok I fixed it with a live usb. It was a space in the mount path. Sorry for the noise</text></comment>
<comment kind="followup"><author>Russ</author><text>Answering my own question: the USB serial chip and power LED on the dev board were drawing 8 mA between them. Bare module gets 14 µA.</text></comment>
<comment kind="followup"><author>Fatima Zahra</author><text>Thank you for the fast answer, you were right, my textarea had id but no name. Now it works!</text></comment>
<comment kind="followup"><author>Joel</author><text>Profiled it as you suggested. One include in the sidebar was looping over every post on every page. Cached that and I'm down to 19 seconds.</text></comment>
<comment kind="followup"><author>Prakash Thapa</author><text>It is working now after I put full path of python in the crontab. Thank you sir for the reply.</text></comment>
<comment kind="followup"><author>Kev</author><text>Added defer and it works. I feel stupid now, cheers</text></comment>
<comment kind="followup"><author>Samir Bouzid</author><text>It was the MTU!! Incredible. One week of suffering for one line. Thanks packetpusher, whoever you are.</text></comment>
<comment kind="followup"><author>Glenn</author><text>For the record it went fine and nothing was lost. I did have to switch the BIOS to UEFI afterwards or it wouldn't boot.</text></comment>
<comment kind="followup"><author>devnull</author><text>It was the comma. Moved the password into a credentials file and it mounts. Hope that helps the next person.</text></comment>
<comment kind="followup"><author>Bilal Ahmed</author><text>Found it, need to tick the ASP.NET and web development in installer. Now template is coming. Thanks</text></comment>
<comment kind="followup"><author>Imran</author><text>fixed with ?? 1 after it, thanks for quick reply</text></comment>
<comment kind="followup"><author>Lorraine Beck</author><text>Reporting back: used it with both of my classes today and one student actually said "ohhh" out loud. First time in nineteen years.</text></comment>
<comment kind="grief"><author>Walter</author><text>Fifty-one years. I still pour two cups.</text></comment>
<comment kind="grief"><author>Marcus Oyelowo</author><text>My brother died in March and what nobody warned me about was the admin. I have said "he passed away" to a gym, two banks, a parking company and a streaming service that offered him three months at half price to stay. I was fine for all of those. Then last week I was in the supermarket and saw the horrible orange crisps he liked and had to leave a full trolley in the aisle.

People ask how my parents are doing, and his wife, and they should. But I knew him longer than I've known how to talk. There isn't anyone left who remembers the back seat of that Volvo. Thank you for writing about siblings, there's very little out there.</text></comment>
<comment kind="grief"><author>Lucy's mom</author><text>She would have started school today. Thank you for this.</text></comment>
<comment kind="grief"><author>Anthony Russo</author><text>We had the vet come to the house on Monday. Biscuit had a cheeseburger and his first ever piece of chocolate and fell asleep in the patch of sun by the back door with his head on my shoe. He was fifteen. I got him the month after I came home from the army when I wasn't really leaving the apartment, and he needed to go out, so I went out. I met my wife because he stole her sandwich.

I keep going back and forth between we did it too soon and we waited too long, and your line about how feeling both probably means it was about right is the first thing that has helped. I still step over the spot in the hallway where he slept.</text></comment>
<comment kind="grief"><author>Ji-woo</author><text>I saved my dad's voicemails but I can't listen and I can't change phones. It is only him saying call me back, nothing special. Three years now.</text></comment>
<comment kind="ham-warm"><author>Denise</author><text>Gorgeous!</text></comment>
<comment kind="ham-warm"><author>tomk</author><text>thanks, this helped</text></comment>
<comment kind="ham-warm"><author>Aunt Bev</author><text>Oh Katie she is just PRECIOUS. She has your grandpa's chin! Uncle Ron and I can't wait to meet her at Easter. Love you all bunches xoxo</text></comment>
<comment kind="ham-warm"><author>Priya Raman</author><url>https://priyaraman.me</url><text>Great article, thank you!</text></comment>
<comment kind="ham-warm"><author>Colm</author><text>I'm so sorry about your dad, Niamh. He taught half the parish to swim, me included, and never once raised his voice. Thinking of you and your mam.</text></comment>
<comment kind="ham-warm"><author>jess_bakes</author><text>😍😍😍</text></comment>
<comment kind="ham-warm"><author>Walter Haas</author><text>Been reading since the Blogspot days and I don't think I have ever commented. Just wanted to say that your Sunday posts are the best part of my week. Please keep going.</text></comment>
<comment kind="ham-warm"><author>Nguyen Minh</author><text>Thank you sir, very clear explain. My teacher spend two week for this topic and I not understand, now I understand in one evening.</text></comment>
<comment kind="ham-warm"><author>Carly</author><url>http://carlysporch.blogspot.com</url><text>OH MY GOODNESS that green on the cabinets!!! I was nervous when you showed the swatch but I take it ALL back. Stunning!!</text></comment>
<comment kind="ham-warm"><author>Rob</author><text>Nice one Steve.</text></comment>
<comment kind="ham-warm"><author>Marta Oliveira</author><text>Hello! May I translate this text to Portuguese for my nursing students? Of course with your name and link to the original. They would profit a lot from the part about night shifts.</text></comment>
<comment kind="ham-warm"><author>dk</author><text>Part 2 please!</text></comment>
<comment kind="ham-warm"><author>Helen W.</author><text>Made this tonight and my husband, who claims to hate lentils, went back for thirds. Thank you for another keeper.</text></comment>
<comment kind="ham-warm"><author>Femi</author><text>Congratulations Dr. Adeyemi!!! So well deserved 🎓</text></comment>
<comment kind="ham-warm"><author>Anders</author><url>https://andersvik.net</url><text>Excellent write-up. I appreciate that you left the dead ends in, most people tidy those away and they're the bit I learn from.</text></comment>
<comment kind="ham-warm"><author>Mom</author><text>So proud of you honey. Call when you land.</text></comment>
<comment kind="ham-warm"><author>Lorraine</author><text>What a beautiful post. I needed this today.</text></comment>
<comment kind="ham-warm"><author>bytewrangler</author><text>You absolute legend. Four hours of staring at logs and it was the trailing slash all along.</text></comment>
<comment kind="ham-warm"><author>Sanjay Kulkarni</author><text>Very informative and nicely written. Thanks for sharing, Meera.</text></comment>
<comment kind="ham-warm"><author>Tilly</author><url>https://tillyknits.co.uk</url><text>That yoke is a work of art. And you did it on the train?! I can barely manage garter stitch on the sofa x</text></comment>
<comment kind="ham-warm"><author>Greg P</author><text>Well said.</text></comment>
<comment kind="ham-warm"><author>Annika</author><text>Run free, sweet Biscuit. I only knew him through your photos but I'm sitting here crying at my desk. You gave him such a good life. 🌈</text></comment>
<comment kind="ham-warm"><author>Mike D.</author><text>Bookmarked. Thanks!</text></comment>
<comment kind="ham-warm"><author>Yuki</author><text>I am sorry for my poor English. I like your drawings very much, especially the cat who is waiting a bus. It makes me gentle feeling.</text></comment>
<comment kind="ham-warm"><author>Rhonda Kessler</author><text>Would you mind if I printed this for our caregivers group? There are about nine of us and most don't do computers. You said what we all feel.</text></comment>
<comment kind="ham-warm"><author>sam</author><text>love this so much</text></comment>
<comment kind="ham-warm"><author>Pete Lindqvist</author><url>https://petelindqvist.com/photos</url><text>The third shot, with the heron in the fog. Wow. Worth the 4am alarm I'd say.</text></comment>
<comment kind="ham-warm"><author>Bea</author><text>YOU'RE BACK!!!! I saw the post pop up in my reader and actually squealed</text></comment>
<comment kind="ham-warm"><author>Olusegun</author><text>God bless you for this. I have passed the exam at second attempt and your notes played a big role.</text></comment>
<comment kind="ham-warm"><author>Fran</author><text>Happy blogiversary, Lou! Ten years is amazing. Here’s to ten more 🥂</text></comment>
<comment kind="ham-warm"><author>Judith Amory</author><text>A lovely review. I had given up on her after the second novel, but you have persuaded me and I've just reserved it at the library.</text></comment>
<comment kind="ham-warm"><author>Kris</author><url>https://krisrunsslow.wordpress.com</url><text>Sub 4!!! I was refreshing the tracker all morning and yelling at my phone when you hit mile 23. Enjoy the stairs tomorrow haha</text></comment>
<comment kind="ham-warm"><author>Ahmed</author><text>thanks alot bro, it works</text></comment>
<comment kind="ham-warm"><author>Gail</author><text>Your garden is looking wonderful, Sue. Those sweet peas! Mine sulked all June and then gave up, so I shall enjoy yours instead.</text></comment>
<comment kind="ham-warm"><author>Ivan Petrov</author><text>Good post. Waiting for continuation about the indexes.</text></comment>
<comment kind="ham-warm"><author>Shelby</author><text>I have never felt so seen. The bit about eating crackers in the pantry so the toddler can't hear you... sending to my sister right now 😂</text></comment>
<comment kind="ham-warm"><author>Old Tom</author><text>Grand stuff. Brought back memories.</text></comment>
<comment kind="ham-warm"><author>Léa</author><url>https://leacarnets.fr</url><text>Your photos of Georgia are magnificent! We go in September and I have noted the guesthouse with the grandmother who makes the cheese.</text></comment>
<comment kind="ham-warm"><author>Dwayne</author><text>Amen, Pastor. Thank you for this word.</text></comment>
<comment kind="ham-warm"><author>mossy</author><text>this is the only explanation of modes that has ever made sense to me and i've been playing guitar for 15 years. thank you!!</text></comment>
<comment kind="ham-warm"><author>Catherine</author><text>No words, Anna. Just holding you all in my heart.</text></comment>
<comment kind="ham-warm"><author>Luis Barrera</author><text>Awesome work, keep it up!</text></comment>
<comment kind="ham-warm"><author>Joanie</author><url>http://joaniestamps.blogspot.com</url><text>Such a sweet card! Love the little hedgehog and your colouring is perfect as always. Thanks for joining in with our challenge this week. Hugs, Joanie</text></comment>
<comment kind="ham-warm"><author>R. Whitlock</author><text>Thank you for taking the trouble to transcribe these letters. The Edwin mentioned in the second one was my great-grandfather, and we had nothing in his own words until today.</text></comment>
<comment kind="ham-warm"><author>zoe</author><text>so cute!!</text></comment>
<comment kind="ham-warm"><author>Hamish</author><text>Cracking trip report. Glad the midges left enough of you to type it up.</text></comment>
<comment kind="ham-warm"><author>Deepa</author><text>Tried your rasam yesterday, came out exactly like my paati used to make. Got little emotional also. Thank you so much dear.</text></comment>
<comment kind="ham-warm"><author>Chris Yoon</author><url>https://cyoon.dev</url><text>Really nice post. OK if I link to it from our team's onboarding doc? It's a lot better than what I wrote.</text></comment>
<comment kind="ham-warm"><author>Nana J</author><text>LOVE THE PICTURES. THE BOYS ARE GETTING SO BIG. GIVE THEM A KISS FROM ME</text></comment>
<comment kind="ham-warm"><author>Elliot</author><text>Brilliant.</text></comment>
<comment kind="ham-warm"><author>Tamsin</author><text>Congratulations on the book deal! I remember when you posted the first chapter and said nobody would want it. Preordering the minute I can.</text></comment>
<comment kind="ham-warm"><author>vk3_dave</author><text>Thanks for the clear photos of the winding. Built mine on Saturday and it tuned up first go. 73</text></comment>
<comment kind="ham-warm"><author>Maribel</author><text>Thank you for being so honest about this. It can't have been easy to hit publish.</text></comment>
<comment kind="ham-warm"><author>Owen Pryce</author><url>https://owenpryce.uk</url><text>Came for the bread, stayed for the writing. Subscribed.</text></comment>
<comment kind="ham-warm"><author>Lin</author><text>Very useful, thanks a lot!</text></comment>
<comment kind="ham-warm"><author>Becca H</author><text>My third graders did this activity today and they LOVED it!! Even my most reluctant writer filled the whole page. Thank you for making it free!</text></comment>
<comment kind="ham-warm"><author>Stu</author><text>Ha! Made my morning.</text></comment>
<comment kind="ham-warm"><author>Ingrid</author><text>Dear Paul, I read your blog since many years from Norway and it is always a pleasure. I wish you a good recovery and don't hurry, we will wait.</text></comment>
<comment kind="ham-warm"><author>grimdarkgary</author><text>That rust effect is unreal. Any chance of a step by step when you do the next tank?</text></comment>
<comment kind="ham-warm"><author>Noor</author><url>https://noorwrites.substack.com</url><text>That last stanza. I had to put the phone down for a minute.</text></comment>
<comment kind="ham-warm"><author>Bill and Marge</author><text>We are enjoying following your trip from our armchairs. Safe travels and watch out for those moose! All well here, tomatoes finally coming in.</text></comment>
<comment kind="ham-warm"><author>anon</author><text>Thank you. Really.</text></comment>
<comment kind="ham-warm"><author>Tess Okafor</author><text>We made our last loan payment on Friday and I wanted you to be one of the first to know, since it was your ugly little spreadsheet that got us started. THANK YOU.</text></comment>
<comment kind="ham-warm"><author>Marco</author><text>Compliments for the blog, is very well done!</text></comment>
<comment kind="ham-warm"><author>Hattie</author><text>Yay!!! Congrats you two ❤️💍</text></comment>
<comment kind="ham-warm"><author>Jon Eriksen</author><url>https://eriksen.io</url><text>Eight years later and this post is still saving people. Thanks for keeping it online.</text></comment>
<comment kind="ham-warm"><author>Paulette</author><text>I always learn something when I stop by here. Had no idea that bumblebees slept in flowers! Have a lovely weekend, Jean.</text></comment>
<comment kind="ham-warm"><author>Dev</author><text>Great read as always</text></comment>
<comment kind="ham-warm"><author>Moira</author><text>So very sorry to read this. I always looked for Jim's comments under your posts, he was so funny and so obviously proud of you. My deepest sympathy.</text></comment>
<comment kind="ham-warm"><author>kayleigh</author><text>obsessed with this whole outfit, the boots especially 🔥</text></comment>
<comment kind="ham-warm"><author>Arturo M.</author><text>The dealer wanted $640 for this. Took me 25 minutes in the driveway with your pictures. I owe you a beer.</text></comment>
<comment kind="ham-warm"><author>Wen</author><url>https://wenzhao.github.io</url><text>Hi, thanks for the wonderful series. I'd like to translate it into Chinese and put on my blog, non-commercial. Is it okay for you?</text></comment>
<comment kind="ham-warm"><author>Sheila</author><text>Beautiful work, as ever.</text></comment>
<comment kind="ham-warm"><author>Big Al</author><text>Best match report I've read all season, and that includes the ones people get paid for. Shame about the match.</text></comment>
<comment kind="ham-warm"><author>Renee</author><text>Pinned! Can’t wait to try it</text></comment>
<comment kind="ham-warm"><author>Tobias</author><text>Many thanks from Germany! You saved my weekend.</text></comment>
<comment kind="ham-warm"><author>Mags</author><text>Five years clear!!!! Oh Di, that is the best news I have had all year. Cake is on me on Thursday and no arguing.</text></comment>
<comment kind="ham-warm"><author>Callum Reid</author><url>https://callumreid.scot</url><text>Fascinating, I walk past that building every day and never once looked up. More of these please.</text></comment>
<comment kind="ham-warm"><author>p.</author><text>♥</text></comment>
<comment kind="ham-warm"><author>Esther Mwangi</author><text>This has really encouraged me. I am starting with only twenty chicks next month and I was fearing, but now I have a plan. Be blessed.</text></comment>
<comment kind="ham-warm"><author>Doug</author><text>Good stuff Ken, thanks for posting.</text></comment>
<comment kind="ham-warm"><author>Alyssa</author><text>Found you through the podcast and have now read the entire archive in three days instead of doing laundry. No regrets!</text></comment>
<comment kind="ham-warm"><author>quiltinggran</author><url>http://quiltinggran.blogspot.ca</url><text>What a happy finish! The scrappy binding is just right. Your niece is a lucky girl.</text></comment>
<comment kind="ham-warm"><author>Rahul</author><text>Nice explanation sir. Please make one post on dynamic programming also</text></comment>
<comment kind="ham-warm"><author>Imogen</author><text>Oh this is lovely.</text></comment>
<comment kind="ham-warm"><author>Terrence Boyd</author><text>One of the fairest things I've read on the school closure, and I say that as someone who voted the other way. Thank you for sitting through all those meetings.</text></comment>
<comment kind="ham-warm"><author>lulu</author><text>thank u for the chapter!!! 😭😭</text></comment>
<comment kind="ham-warm"><author>Gwen</author><text>Happy birthday, Martin! Hope there's a steam engine involved somewhere.</text></comment>
<comment kind="ham-warm"><author>Mateusz</author><url>https://mateuszkrol.pl</url><text>Short and to the point, exactly what I was searching. Thanks!</text></comment>
<comment kind="ham-warm"><author>Carol Ann</author><text>Thank you for the recipe AND for putting it at the top of the page. You are a saint among food bloggers.</text></comment>
<comment kind="ham-warm"><author>Jules</author><text>Spot on 👏👏</text></comment>
<comment kind="ham-warm"><author>Mr. Abernathy</author><text>Daniel, your old chemistry teacher here. A colleague forwarded this. I am delighted, and only slightly surprised, to see how well you have turned out.</text></comment>
<comment kind="ham-warm"><author>Sofia</author><text>Wow, amazing photos! Thanks for taking us along.</text></comment>
<comment kind="ham-warm"><author>hexnut</author><text>Those dovetails are cleaner than my kitchen. Beautiful bench.</text></comment>
<comment kind="ham-warm"><author>Nadia</author><url>https://nadiainbetween.com</url><text>Thank you for the mention, Claire! What a nice surprise, and in such good company too. Off to read the others now.</text></comment>
<comment kind="ham-warm"><author>Ed</author><text>Thanks for all the years. I'll miss this place.</text></comment>
<comment kind="ham-warm"><author>Farah</author><text>MashaAllah so beautiful! Eid Mubarak to you and the family 🌙</text></comment>
<comment kind="ham-warm"><author>Lynne T</author><text>I'd never have parsed 14 down without you. Thanks to setter and blogger both, a very enjoyable start to the week.</text></comment>
<comment kind="ham-warm"><author>Brandon</author><text>This is gold.</text></comment>
<comment kind="ham-warm"><author>Oksana</author><text>Thank you that you write about it. Sometimes I think I am only one who feels like this in new country, and then I read you and it is more easy.</text></comment>
<comment kind="ham-warm"><author>Viv</author><url>https://vivsallotment.wordpress.com</url><text>Well done on the first prize! Richly deserved after the year you've had with the slugs.</text></comment>
<comment kind="ham-warm"><author>cj</author><text>tysm!!</text></comment>
<comment kind="ham-warm"><author>Howard Finch</author><text>A splendid tribute. I heard her sing in Leeds in 1978 and you have caught exactly what it was like to be in the room.</text></comment>
<comment kind="ham-warm"><author>Mindy</author><text>You are such an inspiration! Thanks for keeping it real, mama 💕</text></comment>
<comment kind="ham-warm"><author>Kofi</author><text>Great piece. Shared with my team.</text></comment>
<comment kind="ham-warm"><author>Astrid</author><url>https://astridmakes.se</url><text>The pattern was so easy to follow, even for me who never did a zipper before. Now my daughter wants one in every colour!</text></comment>
<comment kind="ham-warm"><author>Lou</author><text>Welcome home, kiddo. We missed you.</text></comment>
<comment kind="ham-warm"><author>starfield_jo</author><text>From a back garden?! In a city?! That is an incredible Orion, well done.</text></comment>
<comment kind="ham-warm"><author>Bernadette</author><text>Praying for you and the children. May his memory be a blessing.</text></comment>
<comment kind="ham-warm"><author>Theo</author><url>https://theo.garden</url><text>Love the new design, and thank you for keeping the full text in the RSS feed.</text></comment>
<comment kind="ham-warm"><author>Patrice</author><text>Thank you!</text></comment>
<comment kind="ham-warm"><author>Graham Tull</author><text>Another cracker, Phil. I don't know how you keep finding these old bus photos but I'm very glad you do. That's my school in the background of the last one.</text></comment>
<comment kind="ham-warm"><author>Kenzie</author><url>https://kenziereads.blog</url><text>Great list!! I've only read two of these so my TBR just got a lot longer. Happy reading!</text></comment>
<comment kind="ham-warm"><author>budi</author><text>nice tutorial, thank you from indonesia</text></comment>
<comment kind="ham-warm"><author>Maureen</author><text>Tears in my coffee this morning. What a gift you have, Ellen. Your mother would have loved every word and then corrected your commas.</text></comment>
<comment kind="ham-warm"><author>Zach</author><text>Dude. Yes.</text></comment>
<comment kind="ham-warm"><author>Anjali S</author><text>Beautifully penned! Could relate to each and every line. Looking forward to reading more from you.</text></comment>
<comment kind="ham-warm"><author>Russ</author><url>http://russbuildsaboat.net</url><text>She floats! Congratulations, six years well spent. Gives me hope for the pile of plywood in my own garage.</text></comment>
<comment kind="ham-warm"><author>Dad</author><text>Good article. Didn't understand all of it. Your mother says hello.</text></comment>
<comment kind="ham-warm"><author>Simone</author><text>Yum!!</text></comment>
<comment kind="ham-warm"><author>Hye-jin</author><text>I was so nervous about visa interview and your post made me calm. Today I got approved! I came back to say thank you.</text></comment>
<comment kind="ham-warm"><author>Neil Ashworth</author><text>Could we reprint this in our beekeeping association newsletter? About 120 members, no money involved, full credit naturally. It's the best thing on swarms I've seen.</text></comment>
<comment kind="ham-warm"><author>wren</author><url>https://wrenhollow.neocities.org</url><text>your site is so cozy, i could stay here for hours. the little snail in the footer!!</text></comment>
<comment kind="ham-warm"><author>Tony V</author><text>Worked like a charm, cheers</text></comment>
<comment kind="ham-warm"><author>Philippa</author><text>Oh no, not dear old Mabel. Nineteen is a grand age for a cat but it is never enough, is it. Sending a very big hug.</text></comment>
<comment kind="ham-warm"><author>Jamal</author><text>Proud of you man. Big things coming 💪</text></comment>
<comment kind="ham-warm"><author>Erin Castellano</author><text>I am a pediatric nurse and I wish I could hand this to every new parent. Kind, accurate and not one bit preachy.</text></comment>
<comment kind="ham-warm"><author>Gustavo</author><url>https://gustavolemos.com.br</url><text>Very good content, congratulations! Helped me a lot in my final work of the college.</text></comment>
<comment kind="ham-warm"><author>Dot</author><text>Lovely, thank you for sharing x</text></comment>
<comment kind="ham-warm"><author>nullptr</author><text>The interactive diagrams are fantastic. I dragged that one slider back and forth for a good five minutes and something finally clicked.</text></comment>
<comment kind="ham-warm"><author>Cousin Steph</author><text>I can't believe you still have that picture of us in the matching overalls 🤣 Miss you! Come visit!</text></comment>
<comment kind="ham-warm"><author>Alistair</author><text>Hear, hear.</text></comment>
<comment kind="ham-warm"><author>Monique</author><text>Girl, you did THAT!!! The before and after has my jaw on the floor</text></comment>
<comment kind="ham-warm"><author>Ravi Menon</author><url>https://ravimenon.in</url><text>Thanks Julia, this was a really helpful overview. Would love a follow-up on how it held up after a year.</text></comment>
<comment kind="ham-warm"><author>Sal</author><text>1000 days sober is huge. I'm on day 12 and reading this helped more than you know.</text></comment>
<comment kind="ham-warm"><author>Irene</author><text>Merry Christmas to you and yours, and thank you for another year of lovely posts.</text></comment>
<comment kind="ham-warm"><author>Mehmet</author><text>Hello my friend, you have wrote very nice things about my city. Next time you come please be our guest, my mother's manti is better than that restaurant :)</text></comment>
<comment kind="ham-warm"><author>Laurel</author><url>https://laurelpaints.art</url><text>The light on that water is just delicious. You make it look so effortless and I know it isn’t.</text></comment>
<comment kind="ham-warm"><author>Kev</author><text>Top man, thanks for sorting the GPX file.</text></comment>
<comment kind="ham-warm"><author>Ruthie</author><text>Mazel tov!!! What wonderful news!</text></comment>
<comment kind="ham-warm"><author>Andrea Pohl</author><text>Longtime lurker coming out of hiding to say this is my favorite thing you've ever written. I read the paragraph about the ferry out loud to my wife.</text></comment>
<comment kind="ham-warm"><author>Isaac</author><text>Super helpful, much appreciated.</text></comment>
<comment kind="ham-warm"><author>Trish</author><text>Five stars from all of us! I've made these every Saturday since March and the page now opens by itself when I type "p" in the browser.</text></comment>
<comment kind="ham-warm"><author>Bas</author><url>https://basdekker.nl</url><text>Cool project! Looking forward to the next update.</text></comment>
<comment kind="ham-warm"><author>Wanda</author><text>Get well soon Harold, the birds will still be there when you're up and about.</text></comment>
<comment kind="ham-warm"><author>miri</author><text>i've reread this like four times. thank you for putting it into words</text></comment>
<comment kind="ham-warm"><author>Geoff Lam</author><text>It was a pleasure to meet you at the conference, and thanks for getting the slides up so fast. Yours was the talk everyone was discussing at dinner.</text></comment>
<comment kind="ham-warm"><author>Polly</author><text>Aww 🥰</text></comment>
<comment kind="ham-warm"><author>Dmitri</author><text>Big thanks to author! In official documentation nothing is said about this.</text></comment>
<comment kind="ham-warm"><author>Susannah</author><url>https://thecrookedgate.com</url><text>Twins! And both on their feet already, clever ewe. Thank you for posting when you must be dead on yours.</text></comment>
<comment kind="ham-warm"><author>Carl</author><text>Interesting post, I enjoyed it.</text></comment>
<comment kind="ham-warm"><author>Joy Villanueva</author><text>Thank you po for the very detailed itinerary! We followed it last week with my parents and everything was smooth. More power to your blog!</text></comment>
<comment kind="ham-warm"><author>Benji</author><text>LOL the hover text. Never change.</text></comment>
<comment kind="ham-warm"><author>Marianne</author><text>I lost my own sister in May and have been avoiding anything on the subject. I'm glad I didn't avoid this. I am so sorry you know it too.</text></comment>
<comment kind="ham-warm"><author>Ola</author><url>https://olanowak.eu</url><text>So inspiring! Good luck in the new job, they are lucky to have you.</text></comment>
<comment kind="ham-warm"><author>DM_Rick</author><text>Ran this for my group last night and they spent two hours befriending the door. Best session in months, thanks for sharing it.</text></comment>
<comment kind="ham-warm"><author>Val</author><text>Wonderful news!</text></comment>
<comment kind="ham-warm"><author>Prakash</author><text>Respected madam, your grammar lessons are very much useful for village students like me. Kindly continue this service.</text></comment>
<comment kind="ham-warm"><author>Heather B</author><text>The parcel came today!! I never win anything! The yarn is even prettier in person, thank you thank you</text></comment>
<comment kind="ham-warm"><author>Lucas Ferrand</author><url>https://ferrand.photo</url><text>Superb series. Number 6 is my favourite.</text></comment>
<comment kind="ham-warm"><author>Norm</author><text>At 81 I didn't expect to be fixing my own computer but here we are. Thank you young man for not assuming I knew anything.</text></comment>
<comment kind="ham-warm"><author>ash</author><text>🙌🙌</text></comment>
<comment kind="ham-warm"><author>Georgia</author><text>What a fab interview, she sounds like such a hoot. You always ask the questions I'd want to.</text></comment>
<comment kind="ham-warm"><author>Tariq</author><text>Exactly what I needed, thank you so much.</text></comment>
<comment kind="ham-warm"><author>Nell</author><url>http://nellsnotebook.typepad.com</url><text>Happy anniversary to you both! Forty years and he still carries your tripod. That's love.</text></comment>
<comment kind="ham-warm"><author>Vince</author><text>Please tell me there's more to this story. You can't just leave us at the border post with the goat!</text></comment>
<comment kind="ham-warm"><author>Camila</author><text>I love your blog!!! Kisses from Argentina</text></comment>
<comment kind="ham-warm"><author>Arthur Penhale</author><text>Meticulous research, lightly worn. The 1842 tithe map was quite new to me. Many thanks.</text></comment>
<comment kind="ham-warm"><author>Kiki</author><text>STOP IT those tiny socks 😭 I cannot cope</text></comment>
<comment kind="ham-warm"><author>Sven</author><url>https://svenlabs.de</url><text>Thanks for the plugin and for still maintaining it after all this time. Just sent a coffee your way.</text></comment>
<comment kind="ham-warm"><author>Loretta</author><text>Such a blessing to read this morning. I'm going to share it with my Tuesday ladies if that's alright.</text></comment>
<comment kind="ham-warm"><author>Matt</author><text>Congrats on the launch!</text></comment>
<comment kind="ham-warm"><author>Thandi</author><text>Yoh, this took me straight back to my gogo's kitchen. I could smell it. Thank you sisi ❤️</text></comment>
<comment kind="ham-warm"><author>oldsalt52</author><text>Fair winds to you both. Have enjoyed every mile from the comfort of my shed.</text></comment>
<comment kind="ham-warm"><author>Bridget</author><url>https://bridgetteaches.com</url><text>You just saved my Monday lesson plan. Bless you and your laminator.</text></comment>
<comment kind="ham-warm"><author>Hugo</author><text>Bravo!</text></comment>
<comment kind="ham-warm"><author>Kimberly Oakes</author><text>Our rescue slept through the night for the first time after we tried the blanket thing. I could kiss you. So could he, but he's been eating something in the yard.</text></comment>
<comment kind="ham-warm"><author>Reza</author><text>It was perfect and complete. thanks for your time</text></comment>
<comment kind="ham-warm"><author>Fiona</author><text>Thinking of you today, Jo. I know anniversaries are hard. No need to reply xx</text></comment>
<comment kind="ham-warm"><author>Adam Szabo</author><url>https://szabo.codes</url><text>This deserves way more readers. Mind if I put it in next week's issue of my little newsletter?</text></comment>
<comment kind="ham-warm"><author>Gus</author><text>Beautiful fish, and good on you for putting her back.</text></comment>
<comment kind="ham-warm"><author>Tina</author><text>Great tips, thanks Amanda! #4 is so me.</text></comment>
<comment kind="ham-warm"><author>Leopold</author><text>I disagree with you about nearly everything and never miss a post. Long may you continue to annoy me.</text></comment>
<comment kind="ham-warm"><author>sunny</author><text>omg finally an update, best day ever</text></comment>
<comment kind="ham-warm"><author>Roz</author><url>https://rozonwheels.co.uk</url><text>Thank you for actually measuring the doorways! Nobody ever does. Booked for June on the strength of this.</text></comment>
<comment kind="ham-warm"><author>Emeka</author><text>Nice write up. More grace!</text></comment>
<comment kind="ham-warm"><author>Janet Sorley</author><text>Enjoy every minute of your retirement, Alan. The library won't be the same without you, and neither will the biscuit tin.</text></comment>
<comment kind="ham-warm"><author>Pablo</author><text>You are a crack! Two days with this problem and your solution is one line.</text></comment>
<comment kind="ham-warm"><author>Liv</author><text>Perfection ✨</text></comment>
<comment kind="ham-warm"><author>Curtis</author><url>https://curtisonvinyl.blogspot.com</url><text>Hadn't thought about this record in thirty years and now it's been on all afternoon. Thanks for the nudge, great piece.</text></comment>
<comment kind="ham-warm"><author>Abby's mom</author><text>Thank you coaches for a wonderful season and for posting all these pictures! The girls had a blast.</text></comment>
<comment kind="ham-warm"><author>Ren</author><text>Saved me again. Third time I've landed on this exact page.</text></comment>
<comment kind="ham-warm"><author>Eleni</author><text>My sincere condolences. He was a wonderful teacher and a very kind man.</text></comment>
<comment kind="ham-warm"><author>Baz</author><text>Onya mate, ripper of a yarn</text></comment>
<comment kind="ham-warm"><author>Dana Whitcomb</author><url>https://danawhitcomb.com</url><text>“Revision is just listening twice.” That's going on a sticky note above my desk. Thank you, Marcus.</text></comment>
<comment kind="ham-warm"><author>Shu Fen</author><text>Wah looks so yummy! Thanks for the step by step photo, very helpful for beginner like me.</text></comment>
<comment kind="ham-warm"><author>Clive</author><text>First class, as usual.</text></comment>
<comment kind="ham-warm"><author>Meg</author><text>I started reading when you were pregnant with Oliver and now he's DRIVING?? How. Thanks for letting us strangers tag along all these years.</text></comment>
<comment kind="ham-warm"><author>pixelmoth</author><url>https://pixelmoth.itch.io</url><text>the walk cycle looks so good now!! love these devlogs</text></comment>
<comment kind="ham-warm"><author>Yolanda</author><text>Thank you for explaining this in plain English. I've been on hold with the pension people twice and got less out of them than your first paragraph.</text></comment>
<comment kind="ham-warm"><author>Artie</author><text>+1, great post</text></comment>
<comment kind="ham-warm"><author>Signe</author><text>What a cosy home you have made. I get so happy of the yellow door!</text></comment>
<comment kind="ham-warm"><author>Uncle Ray</author><text>Thats my niece!!! Way to go Dani we are all bragging on you down here</text></comment>
<comment kind="ham-warm"><author>Harriet Cole</author><url>https://harrietcole.net</url><text>A thoughtful and generous piece. I'll be chewing on it for a while.</text></comment>
<comment kind="ham-warm"><author>Tuan</author><text>Thank you so much. Can I use your picture number 2 in my class presentation? I will write the source.</text></comment>
<comment kind="ham-warm"><author>Cass</author><text><![CDATA[Love you, friend <3]]></text></comment>
<comment kind="ham-warm"><author>Warren</author><text>Refreshing to read a review by someone who actually paid for the thing and used it for a year. Much obliged.</text></comment>
<comment kind="ham-warm"><author>Lottie</author><text>Eeeek so excited for you!!! Can't wait to see the new place xxx</text></comment>
<comment kind="ham-warm"><author>Jorge</author><url>https://jorgepedalea.es</url><text>What an adventure! I did the same pass in 2016 and your photos made my legs hurt again. Good route, friends.</text></comment>
<comment kind="ham-warm"><author>Edna</author><text>Very nice dear</text></comment>
<comment kind="ham-warm"><author>knightfork</author><text>Lovely annotations. I'd never have seen why the quiet rook move wins without the diagram. Do game 7 next?</text></comment>
<comment kind="ham-warm"><author>Aisha Bello</author><text>I don't usually leave comments but I had to. This gave me the push to finally book the appointment. Thank you for sharing your story.</text></comment>
<comment kind="ham-warm"><author>Finn</author><text>so good</text></comment>
<comment kind="ham-warm"><author>Rosalind</author><url>https://rosalindsroses.wordpress.com</url><text>Thank you for hosting again, Cathy. Your hellebores are weeks ahead of mine and I'm trying hard not to be jealous.</text></comment>
<comment kind="ham-warm"><author>Hank</author><text>Rest easy, Chief. It was an honor.</text></comment>
<comment kind="ham-warm"><author>Milica</author><text>Wonderful text, I enjoyed from the first to the last word. Greetings from Novi Sad!</text></comment>
<comment kind="ham-warm"><author>Joel</author><text>Thanks for the quick reply and the fix, Tim. All good now!</text></comment>
<comment kind="ham-warm"><author>Steph K.</author><text>BEST. BROWNIES. EVER. I took them to work and a man from accounts I have never spoken to came to find me.</text></comment>
<comment kind="ham-warm"><author>Ian Marsh</author><url>https://marsh.id.au</url><text>Glad to see you blogging again, Rach. The internet's a bit better for it.</text></comment>
<comment kind="ham-warm"><author>Connie</author><text>Love it!</text></comment>
<comment kind="ham-warm"><author>Abdullah Khan</author><text>Dear Sir, I am following your website from last 3 years and learned so many things about motor winding. Today I just want to say thanks. Stay blessed.</text></comment>
<comment kind="ham-warm"><author>Poppy</author><url>https://poppyandthyme.co.uk</url><text>These look divine, Hannah! Rhubarb and cardamom is such a clever pairing. On the list for the weekend.</text></comment>
<comment kind="ham-warm"><author>Lars</author><text>Good summary, thx</text></comment>
<comment kind="ham-warm"><author>Grandpa Lou</author><text>Well written Emma. I printed it out and showed the fellows at breakfast.
Love, Grandpa</text></comment>
<comment kind="ham-warm"><author>tired_phd</author><text>You are going in my acknowledgements. I'm not joking. That template saved me a week.</text></comment>
<comment kind="ham-warm"><author>Nicole</author><text>Sending so much love to you both. I'm heartbroken for you.</text></comment>
<comment kind="ham-warm"><author>Wes Tanner</author><url>https://westanner.com</url><text>Fantastic post. Clear, honest and useful.</text></comment>
<comment kind="ham-warm"><author>Chiara</author><text>I discovered your blog only yesterday and already I am in love. The post on your grandmother's buttons made me cry in the metro!</text></comment>
<comment kind="ham-warm"><author>Dai</author><text>Tidy job that. Da iawn!</text></comment>
<comment kind="ham-warm"><author>Bonnie R.</author><text>Thank you so much for the free pattern! I've made eleven so far for the hospital and the nurses say the little ears are a big hit.</text></comment>
<comment kind="ham-warm"><author>max</author><text>🔥🔥🔥</text></comment>
<comment kind="ham-warm"><author>Ottilie</author><url>https://ottilie.ink</url><text>Oh, how I enjoyed this. You have such an ear for the way people really talk on buses.</text></comment>
<comment kind="ham-warm"><author>Frank Delgado</author><text>Furnace is running again and the kids are warm. From a very cold house in Duluth, thank you.</text></comment>
<comment kind="ham-warm"><author>Suki</author><text>Happy new year Mel! 🎉</text></comment>
<comment kind="ham-warm"><author>Piotr</author><text>Really great job with this comparison, it must took you ages. Do you plan similar one for the cheaper lenses?</text></comment>
<comment kind="ham-warm"><author>Adele</author><text>You look radiant! That colour was made for you.</text></comment>
<comment kind="ham-warm"><author>Simon Achebe</author><url>https://achebe.blog</url><text>I've sent this to three people already today. Wish I'd had it when I first became a manager.</text></comment>
<comment kind="ham-warm"><author>Jan</author><text>Thanks for sharing.</text></comment>
<comment kind="ham-warm"><author>Marcy</author><text>Happy Gotcha Day, Pickles!! Extra treats from your fans in Ohio 🐾</text></comment>
<comment kind="ham-warm"><author>Takeshi M.</author><text>I am surprised that a foreign person knows so deeply about our local railway. Thank you for loving it. The station master in your photo is still working.</text></comment>
<comment kind="ham-warm"><author>Ollie</author><text>Absolute scenes. Well played all.</text></comment>
<comment kind="ham-warm"><author>Gretchen</author><url>http://gretchenathome.blogspot.com</url><text>Your mantel is darling! I never would have thought to use old hymnals like that. Enjoy your week, sweet friend.</text></comment>
<comment kind="ham-warm"><author>Eileen Foy</author><text>Only just heard the sad news. Margaret and I started at the mill on the same day in 1961 and she made me laugh until the end. God rest her.</text></comment>
<comment kind="ham-warm"><author>b0rk3d</author><text>whoever you are, i hope both sides of your pillow are cold tonight</text></comment>
<comment kind="ham-warm"><author>Tabitha</author><text>Wow. Just wow.</text></comment>
<comment kind="ham-warm"><author>Henrik Dahl</author><url>https://hdahl.dk</url><text>Would you be OK with a Danish translation for our climbing club's page? We have many beginners who should read the part on checking each other's knots.</text></comment>
<comment kind="ham-warm"><author>Lacey</author><text>Day 30 done!! Never thought I'd stick with it. Thank you for being so encouraging to those of us who can't touch our toes.</text></comment>
<comment kind="ham-warm"><author>Mo</author><text>Cheers for this</text></comment>
<comment kind="ham-warm"><author>Winifred</author><text>I do so look forward to your walks now that I can't get out much myself. The bluebells were a real treat. Thank you, and a pat for Monty.</text></comment>
<comment kind="ham-warm"><author>Diego R</author><text>Excellent post my friend, greetings from Peru</text></comment>
<comment kind="ham-warm"><author>Kat</author><url>https://katdraws.carrd.co</url><text>the EXPRESSIONS in panel 3 hahaha. your art has come so far</text></comment>
<comment kind="ham-warm"><author>Lionel</author><text>A model of how to write an apology. Respect.</text></comment>
<comment kind="ham-warm"><author>Shauna</author><text>We got the keys today! Your first time buyer series got us through every scary phone call. Raising a mug of tea to you from our very own floor.</text></comment>
<comment kind="ham-warm"><author>yaw</author><text>Very educative. Thank you.</text></comment>
<comment kind="ham-warm"><author>Miriam Katz</author><text>What a joy to see the old neighborhood again. Is it all right to share this with my cousins on our family page? They will flip over the bakery.</text></comment>
<comment kind="ham-warm"><author>Alec</author><url>https://alecbrews.beer</url><text>Congrats on the medal! Knew that stout was a winner when you brought it to the club night.</text></comment>
<comment kind="ham-warm"><author>Dee</author><text>So true!!</text></comment>
<comment kind="ham-warm"><author>Rasmus</author><text>This blog is a hidden gem. No popups, no nonsense, just someone who knows a frightening amount about old calculators.</text></comment>
<comment kind="ham-warm"><author>Auntie Pam</author><text>Beautiful bride, beautiful day. We were so glad to be there. My feet have nearly recovered! xx</text></comment>
<comment kind="ham-warm"><author>Iman</author><text>Thank you teacher 🌹</text></comment>
<comment kind="ham-warm"><author>Colette Marsh</author><url>https://colettewrites.ca</url><text>Thank you for reading my book so closely and so kindly. You're the first reviewer to notice the clocks, and it made my week.</text></comment>
<comment kind="ham-warm"><author>Travis</author><text>Sweet build man, that exhaust came out clean</text></comment>
<comment kind="ham-warm"><author>Hilary</author><text>Take all the time you need. We'll be here when you get back.</text></comment>
<comment kind="ham-warm"><author>Andrei</author><text>Finally somebody explains it with normal example and not foo and bar. Respect and thank you!</text></comment>
<comment kind="ham-warm"><author>gigi</author><text>adorable 💗</text></comment>
<comment kind="ham-warm"><author>Martin Oyelaran</author><url>https://oyelaran.org</url><text>Great episode. Thanks for adding a transcript, as a deaf reader I usually have to skip these.</text></comment>
<comment kind="ham-warm"><author>Sandy</author><text>I laughed so hard at the part with the leaf blower that I woke the baby. Worth it.</text></comment>
<comment kind="ham-warm"><author>Ewan</author><text>Superb, thank you Isla.</text></comment>
<comment kind="ham-warm"><author>Lucinda</author><text>My son was diagnosed last month and everything else I've read has terrified me. This is the first thing that made me think we'll be fine. Thank you from the bottom of my heart.</text></comment>
<comment kind="ham-warm"><author>Niko</author><text>Still works in 2024, thanks!</text></comment>
<comment kind="ham-warm"><author>Prue</author><url>https://pruepots.co.nz</url><text>That glaze! Like a rock pool. Opening the kiln must have felt like Christmas.</text></comment>
<comment kind="ham-warm"><author>Gordon McPhee</author><text>Many thanks to all the volunteers who turned out in that weather. The path has never looked better.</text></comment>
<comment kind="ham-warm"><author>Xin</author><text>Amazing! Learned a lot.</text></comment>
<comment kind="ham-warm"><author>Roberta</author><text>Hi Tom, just catching up after a few weeks away and what a treat to have four posts waiting. Glad the knee is behaving. Best to Linda.</text></comment>
<comment kind="ham-warm"><author>eli</author><text>this rules</text></comment>
<comment kind="ham-warm"><author>Zainab</author><url>https://zainabsshelf.wordpress.com</url><text>Lovely post! I'm so glad you liked it, it was my favourite read of last year and nobody I know has heard of it.</text></comment>
<comment kind="ham-warm"><author>Chuck</author><text>Outstanding. Should be required reading for every new pilot.</text></comment>
<comment kind="ham-warm"><author>Annelise</author><text>Welcome to the world, little Jonah! Well done mama 💙</text></comment>
<comment kind="ham-warm"><author>Sipho</author><text>I have been quietly using your past papers page with my learners for two years. This year all 31 passed. I thought you should know.</text></comment>
<comment kind="ham-warm"><author>Wendy</author><text>Fabulous photos Jill x</text></comment>
<comment kind="ham-warm"><author>Kasper</author><url>https://kasper.works</url><text>I always look forward to your year in review. Inspiring as usual, and good luck with the cello!</text></comment>
<comment kind="ham-warm"><author>Dolores</author><text>THANK YOU I have been looking for this poem since my school days and could only remember the one line</text></comment>
<comment kind="ham-warm"><author>Huw</author><text>Nicely put.</text></comment>
<comment kind="ham-warm"><author>Bianca</author><text>Ok I was skeptical about the frozen grated butter but you were RIGHT. Flakiest biscuits of my life. I will never doubt you again!</text></comment>
<comment kind="ham-warm"><author>Omar S.</author><text>Great series, I hope you find time to finish it.</text></comment>
<comment kind="ham-warm"><author>fernfan</author><url>https://toomanyferns.tumblr.com</url><text>my calathea has a new leaf for the first time in a year and it's all thanks to you 🌿</text></comment>
<comment kind="ham-warm"><author>Stan Kowalczyk</author><text>My father served on that ship and would never talk about it. Thank you for keeping their story alive.</text></comment>
<comment kind="ham-warm"><author>Emmy</author><text>Yesss congrats!!!!</text></comment>
<comment kind="ham-warm"><author>Laszlo</author><text>Thanks for the sheet music! I played it on my sister's wedding and nobody noticed the mistakes, so the arrangement must be very good.</text></comment>
<comment kind="ham-warm"><author>Corinne</author><text>Wise words, and a timely reminder. Thank you, Beth.</text></comment>
<comment kind="ham-warm"><author>Jas Gill</author><url>https://jasgill.design</url><text>Such a good case study. Seeing the rejected sketches next to the final one is really generous of you.</text></comment>
<comment kind="ham-warm"><author>Percy</author><text>Delightful!</text></comment>
<comment kind="ham-warm"><author>Tori</author><text>Ugh I'm so sorry about the layoff. You're brilliant and somebody is going to snap you up. Wine soon?</text></comment>
<comment kind="ham-warm"><author>Somchai</author><text>Thank you for visit Thailand and write good story. Welcome again na krub</text></comment>
<comment kind="ham-warm"><author>Phoebe</author><text>My six year old has asked me to tell you that your volcano is "the best science in the world". High praise, she's a tough crowd.</text></comment>
<comment kind="ham-warm"><author>rjm</author><text>Lifesaver.</text></comment>
<comment kind="ham-warm"><author>Agnes</author><url>https://agnesstitches.blogspot.com</url><text>Exquisite stitching, and how nice to see it framed at last. I remember you starting it in lockdown!</text></comment>
<comment kind="ham-warm"><author>Derek Hollis</author><text>Good to see some proper local reporting. Keep at them.</text></comment>
<comment kind="ham-warm"><author>Nia</author><text>Thank you for this!! Could you do one for shorter hair sometime? 🙏🏾</text></comment>
<comment kind="ham-warm"><author>Valentin</author><text>Since 2011 I read you, through three jobs and two countries. Rare are the sites of which I can say that. Merci!</text></comment>
<comment kind="ham-warm"><author>Jody</author><text>What a view! 😮</text></comment>
<comment kind="ham-warm"><author>Ben Sutter</author><url>https://bensutter.ch</url><text>Thanks for the kind words about the library, and for writing better docs for it than I did.</text></comment>
<comment kind="ham-warm"><author>Mavis</author><text>Not sure if this will go through as I'm new to the iPad but I wanted to say how much I liked the piece on Whitby. We had our honeymoon there.</text></comment>
<comment kind="ham-warm"><author>Ty</author><text>good looking out, appreciate you</text></comment>
<comment kind="ham-warm"><author>Shreya</author><text>This is so so well written yaar. Hostel days came rushing back, Maggi at 2am and all. Write more often!</text></comment>
<comment kind="ham-warm"><author>Conrad</author><text>Thought-provoking as ever. Thanks, Ruth.</text></comment>
<comment kind="ham-warm"><author>Elsie</author><url>https://elsiegoesnorth.com</url><text>Adding this to my bucket list immediately! That little red cabin looks like a dream.</text></comment>
<comment kind="ham-warm"><author>Manny</author><text>Been stuck on that boss for a week, beat him second try with your setup. GOAT 🐐</text></comment>
<comment kind="ham-warm"><author>Olive</author><text>So sorry for your loss, Karen.</text></comment>
<comment kind="ham-warm"><author>Dr. Ines Carvalho</author><text>A very elegant proof, and much friendlier than the one in the textbook. With your permission I will show it to my second-years.</text></comment>
<comment kind="ham-warm"><author>Skip</author><text>Atta girl!</text></comment>
<comment kind="ham-warm"><author>Rowan</author><url>https://rowan.omg.lol</url><text>Found this via a friend's blogroll and I'm very glad I did. Hello from one small website to another.</text></comment>
<comment kind="ham-warm"><author>Patsy</author><text>You girls did an amazing job with the fundraiser. $4,200!! Your grandmother would be tickled pink.</text></comment>
<comment kind="ham-warm"><author>Hassan</author><text>best explanation on the internet, no joke</text></comment>
<comment kind="ham-warm"><author>Greta</author><text>I made the Christmas stars with my mother who has dementia and we had the nicest afternoon since long. Thank you for the simple instruction.</text></comment>
<comment kind="ham-warm"><author>Lenny</author><text>Ha, great title.</text></comment>
<comment kind="ham-warm"><author>Cora Blythe</author><url>https://corablythe.com</url><text>Quiet and perfect. The line about the unplugged fridge will stay with me.</text></comment>
<comment kind="ham-warm"><author>Vikram</author><text>Hats off to your patience in collecting all this data. Eagerly waiting for the next part.</text></comment>
<comment kind="ham-warm"><author>Jeanette</author><text>Thanks Bob, enjoyed the ride along as always. Stay warm up there!</text></comment>
<comment kind="ham-warm"><author>Alan Prewitt</author><text>The layout is coming on beautifully. I had to look twice at the goods yard picture to be sure it wasn't the real thing.</text></comment>
<comment kind="ham-warm"><author>Yasmin</author><url>https://yasmincooks.net</url><text>I'm honoured you tried my recipe, and yours looks better than mine! Thank you lovely x</text></comment>
<comment kind="ham-warm"><author>Cody</author><text>Awesome, thanks man</text></comment>
<comment kind="ham-warm"><author>Beatriz</author><text>Congratulations for the 500 posts! Your constancy is admirable and your humor even more.</text></comment>
<comment kind="ham-warm"><author>Sid</author><text>Needed that laugh. Ta.</text></comment>
<comment kind="ham-warm"><author>Lena Hartwig</author><url>https://lenahartwig.de</url><text>Thank you for writing down the real numbers. As a freelancer in my first year this is worth more than any course.</text></comment>
<comment kind="ham-warm"><author>Your favourite brother</author><text>Fine, I admit it, this is pretty good. Don't let it go to your head.</text></comment>
<comment kind="ham-warm"><author>Opal</author><text>Simply beautiful. God bless.</text></comment>
<comment kind="ham-warm"><author>Kieran</author><text>Passed my test this morning with two minors! Your roundabout diagrams did what 30 lessons couldn't. Thanks a million.</text></comment>
<comment kind="ham-warm"><author>Сергей</author><text>Спасибо, помогло!</text></comment>
<comment kind="ham-warm"><author>Ольга Н.</author><text>Пекла вчера по вашему рецепту, только сахара взяла половину. Муж сказал, что как у его мамы, а это у нас высшая оценка)))</text></comment>
<comment kind="ham-warm"><author>dimon_77</author><text>А на 12-м дебиане заведётся? У меня на третьем шаге ругается на зависимости.</text></comment>
<comment kind="ham-warm"><author>Алексей Громов</author><url>https://agromov.ru</url><text>Небольшая поправка: мост открыли не в 1912, а в 1914 году. В двенадцатом только заложили опоры. В остальном очень интересно, особенно фотографии.</text></comment>
<comment kind="ham-warm"><author>Настя</author><text>Какая красота 😍</text></comment>
<comment kind="ham-warm"><author>kosmonaft</author><text>Можно короче, без временного файла:

find . -name '*.log' -mtime +14 -print0 | xargs -0 gzip

Заодно и пробелы в именах не ломают ничего.</text></comment>
<comment kind="ham-warm"><author>Валентина Петровна</author><text>Подскажите пожалуйста, а когда лучше обрезать смородину, осенью или весной? У нас Урал, снег ложится рано. Кустам лет восемь, ягода стала мелкая.</text></comment>
<comment kind="ham-warm"><author>Игорь</author><text>Не соглашусь. Отъездил на таком вариаторе 180 тысяч, менял масло каждые сорок, никаких проблем. Убивают их те, кто в сугробах буксует.</text></comment>
<comment kind="ham-warm"><author>Марина</author><url>https://marina-v-puti.livejournal.com</url><text>Мы были там в августе, и паром уже ходил по другому расписанию, первый в 7:40. Приезжайте заранее, очередь на час. Но остров того стоит!</text></comment>
<comment kind="ham-warm"><author>Тимур</author><text>жду продолжения</text></comment>
<comment kind="ham-warm"><author>Лена</author><text>Катюша, поздравляю вас! Пусть малыш растёт здоровеньким и даёт маме поспать. Обнимаю крепко!</text></comment>
<comment kind="ham-warm"><author>Павел К.</author><text>У вас во втором примере индекс выходит за границу массива, должно быть len - 1. Минут двадцать искал ошибку у себя :)</text></comment>
<comment kind="ham-warm"><author>старый радист</author><text>Такой же приёмник стоял у деда на веранде. Помню, как вечером он долго прогревался, потом загорался зелёный глазок, и дед начинал крутить ручку, а мне разрешалось только смотреть. Когда дом продавали, я был в армии, и приёмник, конечно, выкинули вместе со всем остальным.

В прошлом году нашёл похожий на барахолке. Поменял конденсаторы, перетянул тросик верньера, две лампы подарил сосед по гаражу. Заработал! Только слушать на средних волнах теперь почти нечего, один треск от зарядок. Всё равно включаю иногда, ради запаха нагретой пыли. Спасибо, что напомнили.</text></comment>
<comment kind="ham-warm"><author>Аня</author><text>А сколько мотков ушло на 46 размер?</text></comment>
<comment kind="ham-warm"><author>Роман</author><url>https://rmn-dev.ru</url><text>Отличная статья, автору респект. Наконец-то понял, чем отличается процесс от потока не на уровне заученного ответа для собеседования.</text></comment>
<comment kind="ham-warm"><author>Гость</author><text>Картинки не грузятся, поправьте пожалуйста</text></comment>
<comment kind="ham-warm"><author>Евгения</author><text>Читала эту книгу в шестнадцать и терпеть не могла героиню. Перечитала в сорок и проревела полночи. Видимо, всему своё время.</text></comment>
<comment kind="ham-warm"><author>Михалыч</author><text>Лещ знатный! На что брал, на червя или на перловку?</text></comment>
<comment kind="ham-warm"><author>vlad_k</author><text>Кому интересно, этот баг уже обсуждают тут: https://github.com/tessera-io/confload/issues/218 Пока помогает откат на предыдущую версию.</text></comment>
<comment kind="ham-warm"><author>Светлана</author><text>Примите мои соболезнования. Светлая память вашей маме.</text></comment>
<comment kind="ham-warm"><author>Артём Белых</author><url>https://belyh.photo</url><text>Четвёртый кадр очень хорош. Это плёнка или так обработано? Цвет в тенях прямо как на старых слайдах.</text></comment>
<comment kind="ham-warm"><author>Юля</author><text>У нас с садиком было то же самое, месяц рыданий в раздевалке. Потом стал отводить папа, и всё как рукой сняло. Держитесь, это проходит.</text></comment>
<comment kind="ham-warm"><author>nikita</author><text>ахаха, про кота прям жиза</text></comment>
<comment kind="ham-warm"><author>Борис Ефимович</author><text>Уважаемый автор, разрешите использовать вашу схему на занятиях школьного кружка? Источник, разумеется, укажу.</text></comment>
<comment kind="ham-warm"><author>Денис</author><text>Сделал всё по инструкции, машинка сливает, но отжим так и не включается. Щётки целые. Куда ещё можно посмотреть, таходатчик?</text></comment>
<comment kind="ham-warm"><author>Ирина</author><url>http://irinino-rukodelie.blogspot.com</url><text>Танечка, работа чудесная! Такие нежные цвета, глаз не оторвать.</text></comment>
<comment kind="ham-warm"><author>Фёдор</author><text>По-моему, вы путаете причину со следствием. Трамвай опустел уже после того, как интервалы увеличили до получаса, я на нём тогда каждый день ездил.</text></comment>
<comment kind="ham-warm"><author>sysadm</author><text>В конфиг ещё стоит добавить
client_max_body_size 50m;
иначе при загрузке фоток получите 413.</text></comment>
<comment kind="ham-warm"><author>Ксения</author><text>Читаю вас лет семь, пишу впервые. Просто спасибо, что вы есть и не бросаете блог.</text></comment>
<comment kind="ham-warm"><author>Андрей</author><text>Коротко и по делу. В закладки.</text></comment>
<comment kind="ham-warm"><author>Гульнара</author><text>У нас в семье в тесто кладут катык, а не сметану, и бульон подливают за полчаса до готовности. Попробуйте, будет сочнее.</text></comment>
<comment kind="ham-warm"><author>Стас</author><url>https://stasbegaet.ru</url><text>С первым марафоном! Стена на 33-м километре это классика, в следующий раз начинай секунд на десять медленнее.</text></comment>
<comment kind="ham-warm"><author>Наталья</author><text>А если квартира в долевой собственности с ребёнком, порядок тот же? В МФЦ мне два разных сотрудника сказали разное.</text></comment>
<comment kind="ham-warm"><author>zanuda</author><text>«Надеть», а не «одеть». Извините, не удержался.</text></comment>
<comment kind="ham-warm"><author>Глеб</author><text>Концовка у фильма слитая, как по мне. Два часа нагнетали, а потом всё объяснили одним монологом. Но музыка шикарная, тут согласен.</text></comment>
<comment kind="ham-warm"><author>Вера</author><text>Огромное спасибо!!! Сдала на пятёрку!</text></comment>
<comment kind="ham-warm"><author>Константин</author><url>https://kostya-pishet.net</url><text>Про это явление есть неплохая статья в вики, с картой: https://ru.wikipedia.org/wiki/Серебристые_облака У нас под Псковом их лучше всего видно в начале июля.</text></comment>
<comment kind="ham-warm"><author>Даша</author><text>а можно заменить желатин на агар? и сколько тогда брать</text></comment>
<comment kind="ham-warm"><author>Олег В.</author><text>Утеплял балкон точно так же три года назад. Единственное, о чём жалею: не вывел вторую розетку. Делайте сразу, потом разбирать обшивку не захочется.</text></comment>
<comment kind="ham-warm"><author>Рита</author><text>С возвращением! Мы скучали)</text></comment>
<comment kind="ham-warm"><author>Ярослав</author><text>@Игорь, так в статье речь про старую коробку, до рестайлинга. У вас уже доработанная стоит.</text></comment>
<comment kind="ham-warm"><author>Людмила</author><text>На втором снимке не зяблик, а юрок, у него грудка рыжая и голова темнее. Повезло вам, они у нас только пролётом.</text></comment>
<comment kind="ham-warm"><author>mxm</author><url>https://mxm.github.io</url><text>А замеры делали на прогретом кэше? Разница в десять раз выглядит подозрительно, у меня получилось от силы полтора.</text></comment>
<comment kind="ham-warm"><author>Зоя</author><text>Очень душевно написано, спасибо вам.</text></comment>
<comment kind="ham-warm"><author>Вадим</author><url>https://vadimgitara.ru</url><text>В припеве вместо Am лучше звучит Am7, на концертной записи он именно так играет. За разбор вступления отдельная благодарность.</text></comment>
<comment kind="ham-warm"><author>Jürgen</author><text>Danke, hat auf Anhieb geklappt!</text></comment>
<comment kind="ham-warm"><author>Steffi</author><url>https://steffinaeht.de</url><text>Liebe Anja, das Kleid ist ein Traum! Hast du am Rücken etwas geändert? Bei mir steht der Schnitt da immer ab.
Liebe Grüße, Steffi</text></comment>
<comment kind="ham-warm"><author>Matthias K.</author><text>Kleine Korrektur: In der Tabelle müsste es kWh heißen, nicht kW. Sonst eine sehr ehrliche Rechnung, bei uns kommt das Balkonkraftwerk auf fast dieselben Werte.</text></comment>
<comment kind="ham-warm"><author>Uschi</author><text>Kann ich den Teig auch über Nacht im Kühlschrank lassen?</text></comment>
<comment kind="ham-warm"><author>flo</author><text>Bei mir fehlte noch ein
sudo systemctl daemon-reload
danach lief der Timer. Vielleicht hilft's ja jemandem.</text></comment>
<comment kind="ham-warm"><author>Renate Böhm</author><text>Mein herzliches Beileid. Ich habe Ihren Mann als einen sehr feinen Menschen in Erinnerung und wünsche Ihnen viel Kraft.</text></comment>
<comment kind="ham-warm"><author>Holger</author><url>https://holger-wandert.net</url><text>Wir sind die Runde am Sonntag nachgegangen. Achtung, der Steg hinter der Mühle ist gesperrt, die Umleitung kostet gut 20 Minuten. Die Aussicht entschädigt aber.</text></comment>
<comment kind="ham-warm"><author>Nele</author><text>Sooo schön geschrieben ❤️</text></comment>
<comment kind="ham-warm"><author>Bernd aus Kassel</author><text>Sehe ich anders. Solange der Bus bei uns zweimal am Tag fährt, nützt mir das günstigste Ticket nichts. Erst das Angebot, dann der Preis.</text></comment>
<comment kind="ham-warm"><author>Katharina</author><text>Bei uns war es ganz ähnlich. Als meine Mutter ins Heim kam, haben mein Bruder und ich drei Wochenenden lang die Wohnung ausgeräumt und uns dabei über jede Tasse gestritten. Nicht weil wir sie haben wollten, sondern weil keiner derjenige sein wollte, der sie wegwirft. Am Ende stand alles in meinem Keller, vier Jahre lang.

Geholfen hat mir erst der Rat einer Nachbarin, die Sachen zu fotografieren und zu jedem Bild zwei Sätze aufzuschreiben. Daraus ist ein kleines Album geworden, das Mama sich bis zuletzt gern angeschaut hat. Behalten habe ich nur die Kaffeemühle. Lass dir Zeit damit.</text></comment>
<comment kind="ham-warm"><author>Tobi</author><text>Gibt es schon einen Termin für Teil 3?</text></comment>
<comment kind="ham-warm"><author>Lesemaus</author><url>https://lesemaus-buecher.blogspot.com</url><text>Huhu! Tolle Rezi, mir war die Mitte auch zu zäh. Band zwei wird aber deutlich besser, versprochen.</text></comment>
<comment kind="ham-warm"><author>Ralf</author><text>Der Link zum PDF führt leider ins Leere.</text></comment>
<comment kind="ham-warm"><author>Sepp</author><text>Bei uns in Niederbayern sagt man dazu übrigens Erdäpfelkas, obwohl gar kein Käse drin ist. Die Oma hat immer noch Kümmel rein.</text></comment>
<comment kind="ham-warm"><author>Miriam</author><text>Darf ich das Arbeitsblatt für meine 4. Klasse kopieren? Vielen Dank für die ganze Mühe, die du dir machst!</text></comment>
<comment kind="ham-warm"><author>cbx</author><url>https://cbx-bastelt.de</url><text>Die Pinbelegung hat sich mit Revision 2 geändert, steht hier: https://github.com/lwerner/funkmodul/wiki/Pinout Hat mich einen Sensor gekostet.</text></comment>
<comment kind="ham-warm"><author>Gabi</author><text>Herzlichen Glückwunsch zum Bloggeburtstag! Ich lese seit Jahren still mit.</text></comment>
<comment kind="ham-warm"><author>Lukas</author><text>Wie laut ist das Gerät denn nachts? Es müsste bei mir im Schlafzimmer stehen und die Herstellerangaben glaube ich nicht mehr.</text></comment>
<comment kind="ham-warm"><author>Dieter W.</author><text>Das Foto zeigt nicht den Hauptbahnhof, sondern den alten Südbahnhof. Man erkennt links den Wasserturm, der 1974 gesprengt wurde.</text></comment>
<comment kind="ham-warm"><author>anni</author><text>haha genau so ist es 😂</text></comment>
<comment kind="ham-warm"><author>Reto</author><url>https://retoaufreisen.ch</url><text>Merci für den ausführlichen Bericht. Ging das mit den Velos im Nachtzug ohne Reservation? Grüsse aus Bern</text></comment>
<comment kind="ham-warm"><author>Heike</author><text>Gegen die Schnecken hat bei mir weder Kaffeesatz noch Kupferband geholfen. Nur abends absammeln. Oder Laufenten, aber die fressen dann den Salat.</text></comment>
<comment kind="ham-warm"><author>Jonas</author><text>Sehr guter Artikel, vielen Dank dafür.</text></comment>
<comment kind="ham-warm"><author>Petra S.</author><text>Gilt die Frist auch, wenn der Vermieter die Abrechnung nur per Mail geschickt hat? Bei uns kam sie am 31.12. kurz vor Mitternacht.</text></comment>
<comment kind="ham-warm"><author>Olli</author><text>Mit der Abwehr steigen wir ab, da kann der Trainer nix für. Trotzdem wie immer gern gelesen.</text></comment>
<comment kind="ham-warm"><author>Frau Lindgrün</author><url>https://lindgruen.blog</url><text>Was für ein Licht auf dem letzten Bild! Hab ein schönes Wochenende.</text></comment>
<comment kind="ham-warm"><author>Kai</author><text>@Ralf: Nimm mal das www aus der Adresse raus, dann geht's.</text></comment>
<comment kind="ham-warm"><author>Waltraud</author><text>Ich bin 78 und habe es mit Ihrer Anleitung geschafft, die Fotos vom Handy auf den Rechner zu holen. Mein Enkel hat gestaunt.</text></comment>
<comment kind="ham-warm"><author>Emre</author><text>Hab die Kette jetzt 2000 km mit Wachs gefahren. Sauber ist es, aber nach jeder Regenfahrt nachbehandeln nervt schon. Im Winter wieder Öl.</text></comment>
<comment kind="ham-warm"><author>Susanne</author><text>Gute Besserung, lieber Thomas!</text></comment>
<comment kind="ham-warm"><author>Carmen</author><text>¡Qué buena pinta! Mañana mismo la hago.</text></comment>
<comment kind="ham-warm"><author>Javi</author><url>https://javiortega.es</url><text>Muy buen artículo. Solo un apunte: la ermita es del siglo XII, lo que se añadió en el XVI fue la espadaña. Un saludo desde Soria.</text></comment>
<comment kind="ham-warm"><author>lucho</author><text>gracias capo, me salvaste el parcial</text></comment>
<comment kind="ham-warm"><author>María José</author><text>Hola, una duda: ¿se puede hacer con harina integral? Mi padre es diabético y me gustaría llevárselo el domingo. Gracias de antemano.</text></comment>
<comment kind="ham-warm"><author>Andrés Quiroga</author><text>A mí me salían mal las tildes hasta que abrí el archivo así:

pd.read_csv("ventas.csv", sep=";", encoding="latin-1")

Pasa con los que exporta Excel en español.</text></comment>
<comment kind="ham-warm"><author>Pilar</author><url>http://elcosturerodepilar.blogspot.com</url><text>Te ha quedado precioso, Loli. Tienes unas manos de oro. Besitos</text></comment>
<comment kind="ham-warm"><author>Nacho</author><text>No estoy de acuerdo con lo del final. Que no expliquen nada es justo lo que hace que sigas pensando en la peli una semana después.</text></comment>
<comment kind="ham-warm"><author>Guadalupe R.</author><text>Lo siento muchísimo. Te mando un abrazo enorme desde Puebla.</text></comment>
<comment kind="ham-warm"><author>Fede</author><text>Alguien sabe si el paso sigue abierto en mayo? Vamos con un auto chico y sin cadenas.</text></comment>
<comment kind="ham-warm"><author>Rosario</author><text>Mi abuelo fue maestro en uno de esos pueblos que quedaron bajo el pantano. Contaba que el último día de clase sólo fueron cuatro niños y que aun así pasó lista entera, nombre por nombre, como si los demás estuvieran con gripe. Se llevó la llave de la escuela y la tuvo toda la vida en el cajón de los cubiertos.

El verano de la sequía fuimos con mi madre y se veía la torre y parte de la plaza. Ella supo decir dónde estaba cada casa, y eso que se marchó con siete años. Le he leído tu entrada por teléfono y me pide que te diga que la fuente tenía tres caños, no dos. Gracias por acordarte de ellos.</text></comment>
<comment kind="ham-warm"><author>Iker</author><text>Excelente explicación, muchas gracias.</text></comment>
<comment kind="ham-warm"><author>Vale</author><url>https://valeentrelibros.com</url><text>¡Hola! Lo tengo pendiente hace meses y con tu reseña me dieron ganas de empezarlo ya. ¿Se puede leer sin conocer el anterior?</text></comment>
<comment kind="ham-warm"><author>Don Ernesto</author><text>En el ejercicio 5 el resultado debería ser negativo, se perdió un signo al despejar. Por lo demás, magnífico material.</text></comment>
<comment kind="ham-warm"><author>xime</author><text>jajaja me pasó lo mismo con mi suegra</text></comment>
<comment kind="ham-warm"><author>Raúl</author><text>Para quien pregunta por el mapa, aquí está explicado con las etapas: https://es.wikipedia.org/wiki/Camino_del_Salvador Nosotros lo hicimos en cinco días sin prisas.</text></comment>
<comment kind="ham-warm"><author>Yesenia</author><text>Soy docente de primaria y quisiera saber si puedo usar sus fichas con mis niños. Dios le bendiga por compartir.</text></comment>
<comment kind="ham-warm"><author>Toni</author><url>https://tonienbici.cat</url><text>¡Enhorabuena, máquina! Con ese viento, terminar ya era ganar.</text></comment>
<comment kind="ham-warm"><author>Marisol</author><text>A mi limonero se le ponen las hojas amarillas pero los nervios siguen verdes. ¿Será falta de hierro o lo estoy regando demasiado? Está en maceta.</text></comment>
<comment kind="ham-warm"><author>Sebas</author><text>El segundo enlace está caído, ¿lo podrías revisar?</text></comment>
<comment kind="ham-warm"><author>Inma</author><text>Llevo años leyéndote en silencio y hoy me has hecho llorar en el autobús. No dejes de escribir nunca.</text></comment>
<comment kind="ham-warm"><author>Wilmer</author><text>Buenas, cambié el capacitor como indica y el ventilador arrancó de una. Ya lo iba a botar. Saludos desde Maracaibo</text></comment>
<comment kind="ham-warm"><author>Álvaro Pons</author><url>https://apons.dev</url><text>Interesante, aunque para un equipo de tres personas me parece matar moscas a cañonazos. ¿Cuánto tiempo os lleva mantenerlo?</text></comment>
<comment kind="ham-warm"><author>Tía Charo</author><text>Qué guapos estáis todos!!! Muchos besos</text></comment>
<comment kind="ham-warm"><author>Cristóbal</author><text>En Chile a eso le decimos palta, y al poroto verde ustedes le dicen judía, ¿no? Tuve que leer la receta con diccionario pero quedó buenísima.</text></comment>
<comment kind="ham-warm"><author>Noelia</author><text>Mi perra hacía igual con los petardos. Lo único que funcionó fue dejarle el armario abierto con una manta y no agobiarla.</text></comment>
<comment kind="ham-warm"><author>Beto</author><text>Para cuándo la segunda parte?</text></comment>
<comment kind="ham-warm"><author>Amparo</author><url>https://versosdeamparo.wordpress.com</url><text>Hermoso poema. Me quedo con los dos últimos versos.</text></comment>
<comment kind="ham-warm"><author>Héctor M.</author><text>Ojo, que el plazo cambió este año y ahora termina el día 20. Me lo confirmaron ayer en la oficina, convendría actualizar la entrada.</text></comment>
<comment kind="ham-warm"><author>dani_89</author><text>Crack!! 👏</text></comment>
<comment kind="ham-warm"><author>Montse</author><text>Gracias por contarlo sin edulcorar. Yo también dejé la oposición después de cuatro años y todavía me cuesta decirlo en voz alta.</text></comment>
<comment kind="ham-warm"><author>Mathilde</author><text>Merci beaucoup pour cet article !</text></comment>
<comment kind="ham-warm"><author>Jean-Luc</author><text>Petite rectification : la ligne a fermé aux voyageurs en 1969, mais les trains de marchandises ont circulé jusqu'en 1987. Mon père y était aiguilleur.</text></comment>
<comment kind="ham-warm"><author>Mamie Cocotte</author><url>http://mamiecocotte.canalblog.com</url><text>Testée ce midi avec les poires du jardin, un régal. J'ai laissé dix minutes de plus car mon four est paresseux. Bises et bonne semaine</text></comment>
<comment kind="ham-warm"><author>kevin</author><text>ça marche aussi sur mac ?</text></comment>
<comment kind="ham-warm"><author>Aurélien</author><text>Attention, il manque les guillemets autour de la variable :
cp "$fichier" "$dest"
Sinon ça casse dès qu'il y a une espace dans le nom.</text></comment>
<comment kind="ham-warm"><author>Françoise</author><text>Toutes mes pensées vous accompagnent, chère Hélène.</text></comment>
<comment kind="ham-warm"><author>Sam</author><url>https://samenvadrouille.fr</url><text>Superbes photos ! Vous pensez que la boucle est faisable avec un enfant de 7 ans qui marche bien ? C'est le passage avec les câbles qui m'inquiète.</text></comment>
<comment kind="ham-warm"><author>Nadège</author><text>Je ne partage pas ton avis sur ce roman, je l'ai trouvé bavard et j'ai abandonné page 200. Mais ta chronique me ferait presque regretter.</text></comment>
<comment kind="ham-warm"><author>Titi</author><text>Mdr la tête du chat 😹</text></comment>
<comment kind="ham-warm"><author>Bernard L.</author><text>J'ai enseigné trente-six ans dans un collège rural et je retrouve tout dans votre billet, jusqu'à la photocopieuse en panne le jour du brevet blanc. Ma première année, j'ai voulu démissionner à la Toussaint. Une collègue proche de la retraite m'a simplement proposé de venir m'asseoir au fond de sa classe le jeudi, sans rien me dire d'autre. J'y ai plus appris qu'en deux ans de formation.

Si vous avez quelqu'un comme cela dans votre établissement, allez frapper à sa porte. Et ne corrigez jamais de copies après vingt-deux heures, ce n'est bon ni pour vous ni pour les notes. Courage, la deuxième année est déjà très différente.</text></comment>
<comment kind="ham-warm"><author>Océane</author><text>Trop joli, bravo !!</text></comment>
<comment kind="ham-warm"><author>gwen29</author><url>https://gwen29.bzh</url><text>Pour compléter, le principe est bien décrit ici : https://fr.wikipedia.org/wiki/Moulin_à_marée Il en reste un en état de marche près de chez moi.</text></comment>
<comment kind="ham-warm"><author>Karim</author><text>Bonjour, j'ai suivi le tuto mais la chasse d'eau fuit toujours un peu. Faut-il changer tout le mécanisme ou seulement le joint ? Merci d'avance</text></comment>
<comment kind="ham-warm"><author>Maîtresse Lili</author><text>Un grand merci pour ce partage, mes CE1 vont adorer. Il y a juste une coquille sur la fiche 3 (« ils joue »).</text></comment>
<comment kind="ham-warm"><author>Réjean</author><text>Ici au Québec on ne plante rien avant la fin mai, alors vos tomates me font ben envie. Beau potager!</text></comment>
<comment kind="ham-warm"><author>Clo</author><text>Félicitations à vous deux ❤️</text></comment>
<comment kind="ham-warm"><author>Thibault Renard</author><url>https://trenard.net</url><text>D'où vient le chiffre de 40 % ? Je ne le retrouve pas dans le rapport cité, qui parle plutôt d'un quart des ménages.</text></comment>
<comment kind="ham-warm"><author>Awa</author><text>Ça fait du bien de lire ça. Je me sentais tellement nulle de ne pas avoir aimé mon congé maternité.</text></comment>
<comment kind="ham-warm"><author>Pascal</author><text>Clair, net et précis. Vivement la suite.</text></comment>
<comment kind="ham-warm"><author>Odile</author><text>Quelle taille d'aiguilles avez-vous prise pour les côtes ? Mon échantillon est trop large en 4.</text></comment>
<comment kind="ham-warm"><author>manu</author><text>@Karim commence par détartrer le siège du clapet au vinaigre, chez moi ça a suffi</text></comment>
<comment kind="ham-warm"><author>Élise</author><url>https://elisegribouille.com</url><text>Je te lis depuis le lycée et j'ai maintenant deux enfants, c'est dire. Contente de te revoir par ici !</text></comment>
<comment kind="ham-warm"><author>Yves</author><text>Le flux RSS ne se met plus à jour depuis mars, pour info.</text></comment>
<comment kind="ham-warm"><author>Benoît D.</author><text>J'étais à ce concert à Liège ! Le courant avait sauté et ils avaient fini en acoustique au milieu de la salle. Merci pour le souvenir.</text></comment>
<comment kind="ham-warm"><author>Inès</author><text>Magnifique texte.</text></comment>
<comment kind="ham-warm"><author>小林</author><text>感谢博主，问题解决了！</text></comment>
<comment kind="ham-warm"><author>阿哲</author><url>https://azhe.me</url><text>我也是从 WordPress 换到静态博客的，折腾了半个月主题，文章一篇没写，哈哈。</text></comment>
<comment kind="ham-warm"><author>momo</author><text>请问第三步的配置文件放在哪个目录下？我放在根目录一直提示找不到。</text></comment>
<comment kind="ham-warm"><author>老周</author><text>小时候外婆也是这样做梅干菜的，三蒸三晒，满院子都是那个味道。她走了以后再也没吃到过，看得我鼻子发酸。</text></comment>
<comment kind="ham-warm"><author>Kevin Liu</author><text>二分那里有个小问题，left + right 可能溢出，建议写成
int mid = left + (right - left) / 2;
其他部分讲得很清楚。</text></comment>
<comment kind="ham-warm"><author>青山</author><url>https://qingshan.ink</url><text>恭喜恭喜，十年不容易，当年友链里的博客大半都打不开了。</text></comment>
<comment kind="ham-warm"><author>小鱼干</author><text>猫猫好可爱！！</text></comment>
<comment kind="ham-warm"><author>怡君</author><text>請問這條步道適合帶長輩去嗎？我媽媽膝蓋不太好，想知道階梯多不多，謝謝版主的詳細分享。</text></comment>
<comment kind="ham-warm"><author>路人甲</author><text>图片好像挂了</text></comment>
<comment kind="ham-warm"><author>王海涛</author><text>不太同意第二点。回小城市生活成本是低了，可是工作机会也少，我回来三年，最大的感受是不敢辞职。</text></comment>
<comment kind="ham-warm"><author>zhy</author><url>https://zhy0.github.io</url><text>新版本已经把这个参数去掉了，作者的说明在这里 https://github.com/mistlake/tinyproxy-go/issues/87 博主可以更新一下。</text></comment>
<comment kind="ham-warm"><author>晓雯</author><text>抱抱，节哀。</text></comment>
<comment kind="ham-warm"><author>一只考研狗</author><text>看了三本教材都没搞懂特征值到底是什么，看到你那张图突然就明白了，太感谢了。</text></comment>
<comment kind="ham-warm"><author>阿明</author><text>呢間茶餐廳我由細食到大，可惜上個月執咗笠。多謝你影低咗。</text></comment>
<comment kind="ham-warm"><author>Leo</author><text>催更催更</text></comment>
<comment kind="ham-warm"><author>木木</author><url>https://mumuriji.cn</url><text>每次看你的周记都觉得很安静。第二张照片是用什么镜头拍的？</text></comment>
<comment kind="ham-warm"><author>陈老师</author><text>文中引的那句诗是杜牧的，不是杜甫，应该是笔误。文章很好，想打印给班上学生读，不知是否可以？</text></comment>
<comment kind="ham-warm"><author>大鹏</author><text>我家装修的时候也踩了同样的坑，防水做完没做闭水试验，入住半年楼下就找上来了。砸砖重做花了一万多，还赔了人家一个吊顶。

后来才知道，门槛石下面那一块最容易漏，工人图省事一般不会主动给你处理。建议还没贴砖的朋友一定自己去楼下看一眼，别光听工长说没问题。另外水管走向记得拍照留着，以后打孔用得上。</text></comment>
<comment kind="ham-warm"><author>nana</author><text>照着做成功了，第一次戚风没有塌腰😭</text></comment>
<comment kind="ham-warm"><author>志豪</author><text>想問一下用了半年之後電池還可以嗎？最近在這台跟上一代之間猶豫。</text></comment>
<comment kind="ham-warm"><author>夜航船</author><url>https://yehangchuan.net</url><text>写得真好，已订阅 RSS。</text></comment>
<comment kind="ham-warm"><author>tangtang</author><text>我家娃也是两岁半才开口，现在话多得让人头疼。不放心就去查个听力，别太焦虑。</text></comment>
<comment kind="ham-warm"><author>运维小张</author><text>补充一下，改完记得先 nginx -t 再 reload，别问我是怎么知道的。</text></comment>
<comment kind="ham-warm"><author>思远</author><text>这本书我读的是另一个译本，感觉差别挺大，结尾那段完全是两种语气。有机会想看你对比一下。</text></comment>
<comment kind="ham-warm"><author>Echo</author><text>新年快乐，祝博主一家平安健康～</text></comment>
<comment kind="ham-warm"><author>跑步的老李</author><url>https://laolirun.com</url><text>首马四小时出头很厉害了！抽筋多半是前半程太快，下次压着点。</text></comment>
<comment kind="ham-warm"><author>阿May</author><text>上週照你的行程走了一趟，提醒大家那班公車現在假日才有開喔，平日要改搭計程車。</text></comment>
<comment kind="ham-warm"><author>hh</author><text>学到了，谢谢分享</text></comment>
<comment kind="ham-warm"><author>孙悦</author><text>您好，可以转载到我们读书会的内部刊物吗？会注明作者和出处。</text></comment>
<comment kind="ham-warm"><author>咸鱼</author><text>回楼上，不是系统的问题，把路径里的中文去掉就好了。</text></comment>
<comment kind="ham-warm"><author>ゆきんこ</author><url>https://yukinko-days.hatenablog.com</url><text>こんにちは。紫陽花、きれいに咲きましたね。うちのは去年切りすぎたせいか、今年は葉っぱばかりです。</text></comment>
<comment kind="ham-warm"><author>通りすがり</author><text>細かいことですが、3枚目の写真はキハ40ではなくキハ47だと思います。ドアが両開きなので。</text></comment>
<comment kind="ham-warm"><author>kmt</author><text>Windowsだと文字化けしたので、
open(path, encoding="utf-8")
と明示したら動きました。ご参考まで。</text></comment>
<comment kind="ham-warm"><author>みほ</author><text>作ってみました！野菜嫌いの息子がおかわりしてびっくりです。冷凍もできますか？</text></comment>
<comment kind="ham-warm"><author>佐藤</author><text>突然のことで言葉が見つかりません。ハナちゃん、幸せだったと思います。どうかご無理なさらないでください。</text></comment>
<comment kind="ham-warm"><author>山歩き人</author><url>http://yamaaruki-note.jp</url><text>先週同じコースを歩きました。分岐の標識が倒れていて少し迷ったので、これから行かれる方はご注意ください。</text></comment>
<comment kind="ham-warm"><author>ねこまる</author><text>かわいすぎるｗｗ</text></comment>
<comment kind="ham-warm"><author>Hiro</author><text>いつも楽しく拝見しています。続編も期待しております。</text></comment>
<comment kind="ham-warm"><author>元店員</author><text>学生の頃、この喫茶店で三年間アルバイトをしていました。マスターは無口な方でしたが、試験前になると黙ってシフトを減らしてくれて、帰りに卵サンドを持たせてくれました。

閉店したことをこの記事で初めて知りました。いつか子どもを連れて行こうと思っているうちに二十年も経ってしまい、悔やまれます。写真を残してくださって本当にありがとうございます。</text></comment>
<comment kind="ham-warm"><author>あや</author><text>合格おめでとうございます🌸</text></comment>
<comment kind="ham-warm"><author>nobu</author><url>https://nobu-log.dev</url><text>この挙動は最新版で修正されたようです。 https://github.com/hakoniwa-dev/kumo/pull/412</text></comment>
<comment kind="ham-warm"><author>初心者です</author><text>手順4のボタンが表示されないのですが、無料版では使えないのでしょうか。</text></comment>
<comment kind="ham-warm"><author>けんじ</author><text>私は逆に原作のほうが好きでした。映画は妹の話が丸ごと削られていたのが残念で。</text></comment>
<comment kind="ham-warm"><author>まりこ</author><text>わかります〜！うちの夫もまったく同じこと言います(笑)</text></comment>
<comment kind="ham-warm"><author>田中一郎</author><text>町内会の回覧でこちらの図を使わせていただいてもよろしいでしょうか。出典は明記いたします。</text></comment>
<comment kind="ham-warm"><author>sora</author><url>https://sora-photo.net</url><text>夕焼けの色が素敵ですね。</text></comment>
<comment kind="ham-warm"><author>釣りバカ</author><text>いいサイズですね！こちらは三週連続ボウズです…</text></comment>
<comment kind="ham-warm"><author>Thiago</author><text>Valeu, funcionou certinho!</text></comment>
<comment kind="ham-warm"><author>Dona Cida</author><text>Fiz o bolo hoje pro café e não sobrou nem farelo. Usei fubá mimoso e coloquei erva-doce, como minha mãe fazia. Obrigada, querida!</text></comment>
<comment kind="ham-warm"><author>Rui Tavares Lopes</author><url>https://ruitlopes.pt</url><text>Um pequeno reparo: a fotografia é da Rua das Flores e não de Mouzinho da Silveira. De resto, excelente trabalho de pesquisa.</text></comment>
<comment kind="ham-warm"><author>bia</author><text>amei demais 😍</text></comment>
<comment kind="ham-warm"><author>Marcos Vinícius</author><text>Aqui dava erro de permissão. Resolvi com:
sudo usermod -aG docker $USER
e depois saindo e entrando de novo na sessão.</text></comment>
<comment kind="ham-warm"><author>Fernanda</author><text>Oi! Dá pra fazer esse roteiro sem alugar carro? Vou sozinha em outubro e não dirijo.</text></comment>
<comment kind="ham-warm"><author>Graça</author><text>Os meus sentimentos, Teresa. Um beijinho muito grande.</text></comment>
<comment kind="ham-warm"><author>Lelê</author><url>https://estantedalele.blogspot.com</url><text>Adorei a resenha! Também achei o final corrido, parece que a autora cansou. Mesmo assim chorei horrores.</text></comment>
<comment kind="ham-warm"><author>Seu Jair</author><text>Tive um Fusca 74 igualzinho, dessa mesma cor. Fui de Curitiba a Salvador com a mulher e três filhos e só quebrou o cabo do acelerador, que arrumei com arame de cerca.</text></comment>
<comment kind="ham-warm"><author>Rafa</author><text>kkkkkk muito bom</text></comment>
<comment kind="ham-warm"><author>Patrícia Nunes</author><text>Professor, na questão 7 o gabarito não seria a letra C? Refiz a conta três vezes e sempre dá 48.</text></comment>
<comment kind="ham-warm"><author>Caio</author><url>https://caiomelo.dev.br</url><text>Parabéns pelo texto, muito didático. Pretende escrever sobre testes também?</text></comment>
<comment kind="ham-warm"><author>Nuno</author><text>Discordo. O problema não é o treinador, é vender os dois melhores médios em janeiro e esperar milagres.</text></comment>
<comment kind="ham-warm"><author>Jéssica</author><text>Minha orquídea perdeu todas as flores e a haste ficou seca. Corto ou deixo?</text></comment>
<comment kind="ham-warm"><author>Edson</author><text>Pra quem quiser saber mais sobre o ritmo: https://pt.wikipedia.org/wiki/Coco_de_roda Meu avô era tirador de coco em Alagoas.</text></comment>
<comment kind="ham-warm"><author>Tia Lu</author><text>Que orgulho de você, minha linda!!! Deus te abençoe</text></comment>
<comment kind="ham-warm"><author>Inês M.</author><url>https://diasdeines.blogs.sapo.pt</url><text>Leio-te há anos e nunca comentei. Hoje teve de ser. Obrigada por isto.</text></comment>
<comment kind="ham-warm"><author>Wagner</author><text>O link da planilha tá pedindo permissão de acesso.</text></comment>
<comment kind="ham-warm"><author>Dewi</author><text>Makasih kak, sangat membantu!</text></comment>
<comment kind="ham-warm"><author>Agus Setiawan</author><text>Mas, saya sudah ikuti sampai langkah 5 tapi lampu printernya masih kedip bergantian. Apa harus ganti busa pembuangannya juga?</text></comment>
<comment kind="ham-warm"><author>Mbak Rina</author><url>https://ceritarina.my.id</url><text>Wah jadi kangen Jogja. Dulu zaman kuliah hampir tiap minggu makan di situ, harganya masih tiga ribuan. Ternyata ibunya masih jualan ya.</text></comment>
<comment kind="ham-warm"><author>fajar</author><text>mantap gan, ditunggu part 2 nya</text></comment>
<comment kind="ham-warm"><author>Nurul H.</author><text>Turut berduka cita ya Mbak. Semoga almarhum husnul khotimah dan keluarga diberi ketabahan.</text></comment>
<comment kind="ham-warm"><author>Rizky</author><text>Yang error di koneksi, coba ganti jadi
$conn = mysqli_connect("localhost", "root", "", "db_sekolah");
soalnya mysql_connect udah nggak ada di PHP 7.</text></comment>
<comment kind="ham-warm"><author>Bu Wati</author><text>Izin pakai materinya untuk mengajar kelas 5 ya Pak. Terima kasih banyak.</text></comment>
<comment kind="ham-warm"><author>Yoga</author><url>https://yogamendaki.wordpress.com</url><text>Sedikit koreksi, sumber air terakhir ada di pos 3, bukan pos 4. Bulan lalu saya ke sana dan pos 4 kering total.</text></comment>
<comment kind="ham-warm"><author>Intan</author><text>Kalau santannya diganti susu cair bisa nggak bun? Takarannya sama?</text></comment>
<comment kind="ham-warm"><author>putra</author><text>wkwkwk relate banget</text></comment>
<comment kind="ham-warm"><author>Sari Lestari</author><url>https://sarilestari.com</url><text>Anakku juga sempat susah makan pas umur setahun, ternyata mau tumbuh geraham. Semangat ya Mbak, tulisannya bikin aku merasa nggak sendirian.</text></comment>
<comment kind="ham-warm"><author>Hendra</author><text>Menurut saya novelnya justru lebih kuat di bagian awal. Setelah tokohnya pindah ke Jakarta ceritanya terasa buru-buru.</text></comment>
<comment kind="ham-warm"><author>Made</author><text>Fotonya keren-keren, bli. Salam dari Tabanan.</text></comment>
<comment kind="ham-warm"><author>Annisa</author><text>Alhamdulillah lolos wawancara beasiswanya! Balik ke sini cuma mau bilang terima kasih, tipsnya kepakai semua.</text></comment>
<comment kind="ham-warm"><author>Bambang</author><text>Cabai saya daunnya keriting ke atas, itu kena thrips atau kurang air ya Pak?</text></comment>
<comment kind="ham-warm"><author>하늘바라기</author><url>https://haneul-diary.tistory.com</url><text>사진만 봐도 힐링되네요. 부모님 모시고 가려는데 주차장에서 많이 걸어야 하나요?</text></comment>
<comment kind="ham-warm"><author>devjin</author><text>예제에서 await가 빠진 것 같습니다.
const data = await res.json();
이렇게 고치니까 잘 나오네요.</text></comment>
<comment kind="ham-warm"><author>지은맘</author><text>어제 이 레시피대로 끓였는데 남편이 사 온 거냐고 묻더라고요 ㅎㅎ 고춧가루만 조금 줄였어요.</text></comment>
<comment kind="ham-warm"><author>ㅇㅇ</author><text>고양이 표정 ㅋㅋㅋㅋ</text></comment>
<comment kind="ham-warm"><author>박성호</author><text>본문에 1987년이라고 되어 있는데 개통은 1985년입니다. 그해에 입학해서 기억하고 있습니다. 좋은 글 잘 읽었습니다.</text></comment>
<comment kind="ham-warm"><author>수진</author><text>삼가 고인의 명복을 빕니다. 마음 잘 추스르세요.</text></comment>
<comment kind="ham-warm"><author>책벌레</author><url>https://bookworm-seo.net</url><text>저는 결말이 좀 허무했는데 이 글을 읽고 나니 다시 보이네요. 주말에 한 번 더 읽어봐야겠어요.</text></comment>
<comment kind="ham-warm"><author>현우</author><text>2편은 언제 올라오나요?</text></comment>
<comment kind="ham-warm"><author>취준생</author><text>면접 후기 이렇게 자세히 써주신 분은 처음이에요. 스터디원들에게 링크 공유해도 될까요?</text></comment>
<comment kind="ham-warm"><author>영희</author><text>완주 축하드려요!! 정말 대단하세요 👏</text></comment>
<comment kind="ham-warm"><author>캠핑아빠</author><text>저도 같은 텐트 2년째 쓰는데 결로는 어쩔 수 없더라고요. 위쪽 환기창 열고 자면 그나마 낫습니다.</text></comment>
<comment kind="ham-warm"><author>Minh Tuấn</author><text>Cảm ơn anh, bài viết rất dễ hiểu ạ.</text></comment>
<comment kind="ham-warm"><author>Thu Hà</author><url>https://bepnhaha.com</url><text>Chị ơi, em làm theo mà bánh bị xẹp sau khi lấy ra khỏi lò. Có phải do em đánh lòng trắng chưa đủ bông không ạ?</text></comment>
<comment kind="ham-warm"><author>long</author><text>hóng phần 2 quá ad ơi</text></comment>
<comment kind="ham-warm"><author>Bác Hùng</author><text>Đọc bài này nhớ Hà Nội thời bao cấp quá. Hồi đó tôi cũng phải dậy từ bốn giờ sáng đặt cục gạch xếp hàng mua gạo cho mẹ.</text></comment>
<comment kind="ham-warm"><author>Quang Dev</author><url>https://quangnv.dev</url><text>Đoạn cuối nên dùng git push --force-with-lease thay cho --force nhé bạn, đỡ ghi đè commit của người khác.</text></comment>
<comment kind="ham-warm"><author>Ngọc Anh</author><text>Chúc mừng hai bạn nha ❤️</text></comment>
<comment kind="ham-warm"><author>Phương</author><text>Mình vừa đi tuần trước, đoạn đèo đang sửa nên khá bụi. Ai đi xe máy nên xuất phát sớm, sau 4 giờ chiều sương xuống dày lắm.</text></comment>
<comment kind="ham-warm"><author>Đức</author><text>Câu 12 hình như đáp án bị nhầm thầy ạ, em tính ra B.</text></comment>
<comment kind="ham-warm"><author>Lan Chi</author><text>Em đọc blog chị từ hồi cấp ba, giờ đã đi làm rồi. Mỗi lần mệt lại vào đây đọc vài bài. Mong chị luôn khỏe.</text></comment>
<comment kind="ham-warm"><author>Khoa</author><text>Mình thấy bản dịch cũ hay hơn, bản mới sát nghĩa nhưng đọc hơi cứng.</text></comment>
<comment kind="ham-warm"><author>Giulia</author><text>Che meraviglia, complimenti!</text></comment>
<comment kind="ham-warm"><author>Salvo</author><text>Ricetta ottima, però a Catania la ricotta salata si mette solo alla fine, mai in cottura. Mia nonna ti avrebbe tolto il saluto :)</text></comment>
<comment kind="ham-warm"><author>Federica B.</author><url>https://fedeinviaggio.it</url><text>Ciao! Secondo te tre giorni bastano o è meglio aggiungerne uno? Viaggiamo in treno con una bimba di quattro anni.</text></comment>
<comment kind="ham-warm"><author>ale82</author><text>grazie mille, ci stavo impazzendo da ieri</text></comment>
<comment kind="ham-warm"><author>Roberto Fanti</author><text>Segnalo un refuso: l'alluvione è del 1966, non del 1956. Io avevo nove anni e ricordo ancora l'odore di nafta nelle scale di casa.</text></comment>
<comment kind="ham-warm"><author>Nonna Pina</author><text>Un abbraccio forte, cara. Ti sono vicina.</text></comment>
<comment kind="ham-warm"><author>Davide</author><url>https://davidesarti.eu</url><text>Con Excel in italiano va usato il punto e virgola: =SE(A2="";0;A2*B2) altrimenti dà errore. Magari aggiungilo al post.</text></comment>
<comment kind="ham-warm"><author>Elena</author><text>Non sono del tutto d'accordo, per me il secondo libro è il più riuscito della trilogia. Però è sempre un piacere leggerti.</text></comment>
<comment kind="ham-warm"><author>Matteo</author><text>A quando la prossima puntata?</text></comment>
<comment kind="ham-warm"><author>Maestra Anna</author><text>Posso stampare le schede per la mia seconda? Sono fatte proprio bene, soprattutto quella sulle doppie.</text></comment>
<comment kind="ham-warm"><author>Marieke</author><url>https://mariekemaakt.nl</url><text>Wat is hij mooi geworden! Hoeveel bollen had je uiteindelijk nodig? Groetjes, Marieke</text></comment>
<comment kind="ham-warm"><author>Joost</author><text>Helder stuk, dank je wel.</text></comment>
<comment kind="ham-warm"><author>Henk de Wit</author><text>Kleine aanvulling: het pontje vaart van november tot april alleen doordeweeks. Wij stonden er zondag voor niks en moesten elf kilometer om.</text></comment>
<comment kind="ham-warm"><author>Sanne</author><text>Zo herkenbaar haha, hier precies hetzelfde met de gymtas</text></comment>
<comment kind="ham-warm"><author>Wouter</author><url>https://woutervb.be</url><text>Bij mij werkte het pas nadat ik baudrate: 115200 in de config had gezet. Oudere meters gebruiken blijkbaar 9600.</text></comment>
<comment kind="ham-warm"><author>Tante Ria</author><text>Gecondoleerd lieverd. Heel veel sterkte de komende tijd.</text></comment>
<comment kind="ham-warm"><author>Pieter</author><text>Ik vind de vergelijking met Denemarken niet helemaal eerlijk, daar is de grond veel goedkoper. Heb je ook cijfers per provincie?</text></comment>
<comment kind="ham-warm"><author>Fleur</author><text>Kan dit ook zonder ei? Mijn zoontje is allergisch.</text></comment>
<comment kind="ham-warm"><author>Gerda</author><text>Mijn vader heeft dertig jaar in die fabriek gewerkt. Op de tweede foto staat hij volgens mij helemaal links, met de pet. Wat bijzonder om dit te zien.</text></comment>
<comment kind="ham-warm"><author>bram</author><text>Gefeliciteerd!! 🎈</text></comment>
<comment kind="ham-warm"><author>Ayşe</author><text>Ellerinize sağlık, tam ölçüsünde oldu.</text></comment>
<comment kind="ham-warm"><author>Burak Yılmaz</author><url>https://burakyilmaz.dev</url><text>Hocam anlatım çok güzel ama ikinci örnekte döngü 1'den başladığı için ilk eleman atlanıyor. i = 0 olması lazım sanırım.</text></comment>
<comment kind="ham-warm"><author>emre</author><text>devamı gelecek mi</text></comment>
<comment kind="ham-warm"><author>Zeynep K.</author><text>Merhaba, ekim sonunda gitsek deniz hâlâ girilebilir olur mu? Bir de koya dolmuşla ulaşım var mı acaba?</text></comment>
<comment kind="ham-warm"><author>Hasan Amca</author><text>Çocukluğum o mahallede geçti. Fotoğraftaki fırından her sabah simit alırdık, şimdi yerinde otopark var. Gözlerim doldu, sağ olun.</text></comment>
<comment kind="ham-warm"><author>Elif</author><url>https://elifinkitapligi.blogspot.com</url><text>Bu kitabı ben de iki kez yarım bırakmıştım, yazından sonra bir şans daha vereceğim. Sevgiler.</text></comment>
<comment kind="ham-warm"><author>Mert</author><text>Çok teşekkürler, sorun çözüldü 🙏</text></comment>
<comment kind="ham-warm"><author>Gül</author><text>Başınız sağ olsun, mekânı cennet olsun.</text></comment>
<comment kind="ham-warm"><author>Kasia</author><text>Sernik wyszedł idealny, pierwszy raz mi nie opadł! Czy można go zamrozić?</text></comment>
<comment kind="ham-warm"><author>Marek</author><url>https://marekwgorach.pl</url><text>Drobna uwaga: z przełęczy schodzi się szlakiem żółtym, nie zielonym. Zielony jest zamknięty od wiosny przez wiatrołomy.</text></comment>
<comment kind="ham-warm"><author>tomek_k</author><text>Dzięki, działa!</text></comment>
<comment kind="ham-warm"><author>Pani Halina</author><text>Moja babcia pochodziła z tej wsi i opowiadała o młynie, ale nigdy nie widziałam go na zdjęciu. Bardzo Panu dziękuję, wydrukuję dla mamy.</text></comment>
<comment kind="ham-warm"><author>Bartek</author><text>Zamiast pętli wystarczy sum(x.cena for x in koszyk), a przy pieniądzach lepiej użyć Decimal niż float.</text></comment>
<comment kind="ham-warm"><author>Agnieszka</author><url>https://agaczyta.blogspot.com</url><text>Świetny wpis, czekam na kolejną część :)</text></comment>
<comment kind="ham-warm"><author>Wojtek</author><text>Nie zgodzę się z tymi wyliczeniami, pominąłeś czynsz i remonty. U mnie po pięciu latach wyszło mniej więcej na zero.</text></comment>
<comment kind="ham-warm"><author>Zuza</author><text>Gratulacje, kochana!!!</text></comment>
<comment kind="ham-warm"><author>أحمد</author><text>جزاك الله خيرا، شرح واضح جدا</text></comment>
<comment kind="ham-warm"><author>أم يوسف</author><text>جربت الوصفة اليوم وأعجبت الأولاد كثيرا. هل يمكن استبدال السمن بالزيت؟ وكم تبقى صالحة خارج الثلاجة؟</text></comment>
<comment kind="ham-warm"><author>خالد العمري</author><url>https://khaledwrites.net</url><text>تدوينة جميلة. ملاحظة صغيرة: البيت المذكور للمتنبي وليس لأبي تمام. سعيد بعودتك إلى التدوين بعد هذا الغياب.</text></comment>
<comment kind="ham-warm"><author>سارة</author><text>البقاء لله، ربنا يرحمه ويصبركم</text></comment>
<comment kind="ham-warm"><author>ياسين</author><text>كانت الحروف العربية تظهر عندي علامات استفهام، والحل كان تغيير ترميز الجدول إلى utf8mb4. لعلها تفيد غيري.</text></comment>
<comment kind="ham-warm"><author>ليلى</author><url>https://layla-reads.blogspot.com</url><text>ذكرتني ببيت جدتي في حلب وشجرة النارنج في وسط الدار. قرأت النص مرتين وأرسلته لأختي.</text></comment>
<comment kind="ham-warm"><author>مصطفى</author><text>هو الجزء التاني هينزل امتى؟</text></comment>
<comment kind="ham-warm"><author>نورة</author><text>ما أتفق معك في موضوع العمل عن بعد، جربته سنتين وأكثر شي تعبني العزلة. يمكن يختلف من شخص لشخص.</text></comment>
<comment kind="ham-warm"><author>Оксана</author><text>Дякую за рецепт! Вареники вийшли як у бабусі, тісто зовсім не рветься.</text></comment>
<comment kind="ham-warm"><author>Тарас</author><url>https://taras-mandruye.com.ua</url><text>Невелике уточнення: церкву перевезли до музею у 1971 році, а збудували її ще у вісімнадцятому столітті. Світлини чудові.</text></comment>
<comment kind="ham-warm"><author>andriy_dev</author><text>А чому не використати звичайний словник? Начебто було б простіше і без зайвої залежності.</text></comment>
<comment kind="ham-warm"><author>Соломія</author><text>Дуже зворушливо. Обіймаю вас.</text></comment>
<comment kind="ham-warm"><author>ต้น</author><text>ขอบคุณมากครับ ทำตามแล้วใช้ได้เลย</text></comment>
<comment kind="ham-warm"><author>แนน</author><url>https://nanpaitiew.com</url><text>รูปสวยมากค่ะ ถ้าไปช่วงหน้าฝนรถเก๋งขึ้นได้ไหมคะ ว่าจะพาแม่ไปเดือนหน้า</text></comment>
<comment kind="ham-warm"><author>ป้าอ้อย</author><text>สูตรนี้เหมือนที่ยายเคยทำเลย แต่ที่บ้านจะคั่วข้าวกับตะไคร้ด้วย หอมขึ้นเยอะ ลองดูนะจ๊ะ</text></comment>
<comment kind="ham-warm"><author>נועה</author><text>איזה פוסט מקסים, תודה!</text></comment>
<comment kind="ham-warm"><author>אבי כהן</author><url>https://avicohen.blog</url><text>תיקון קטן: הקולנוע נסגר ב-1989 ולא ב-1985. אני זוכר כי ראיתי שם את הסרט האחרון עם אבא שלי.</text></comment>
<comment kind="ham-warm"><author>מיכל</author><text>אפשר להכין את הבצק ערב לפני ולהשאיר במקרר? רוצה לאפות בשישי בבוקר.</text></comment>
<comment kind="ham-warm"><author>مریم</author><text>خیلی قشنگ نوشتی، دلم برای خونه‌ی مادربزرگم تنگ شد.</text></comment>
<comment kind="ham-warm"><author>علیرضا</author><url>https://alirezanotes.ir</url><text>سلام، ممنون از آموزش. من در مرحله‌ی سوم خطای دسترسی می‌گیرم. باید نسخه‌ی پایتون رو عوض کنم؟</text></comment>
<comment kind="ham-warm"><author>سینا</author><text>دمت گرم، مشکلم حل شد</text></comment>
<comment kind="ham-warm"><author>सुनीता शर्मा</author><url>https://sunitakikalam.blogspot.com</url><text>बहुत सुंदर रचना। आखिरी पंक्तियाँ पढ़कर माँ की याद आ गई।</text></comment>
<comment kind="ham-warm"><author>राहुल</author><text>सर, प्रश्न 8 का उत्तर समझ नहीं आया। प्रतिशत निकालते समय 120 से भाग क्यों दिया है?</text></comment>
<comment kind="ham-warm"><author>Pooja</author><text>didi maine kal ye recipe banayi, ghar me sabko bahut pasand aayi. thank you!</text></comment>
<comment kind="ham-warm"><author>Γιώργος</author><text>Πολύ ωραίο άρθρο. Μια διόρθωση μόνο: το γεφύρι είναι δίτοξο, το δεύτερο τόξο απλώς κρύβεται πίσω από τα πλατάνια.</text></comment>
<comment kind="ham-warm"><author>Κατερίνα</author><url>https://katerinamageirevei.gr</url><text>Τα έφτιαξα χθες και έγιναν ανάρπαστα! Φιλιά πολλά.</text></comment>
<comment kind="ham-warm"><author>Νίκος</author><text>Ξέρει κανείς αν έχει καράβι και τον Οκτώβριο;</text></comment>
<comment kind="ham-warm"><author>Linnéa</author><text>Åh vad fint ni har fått det! Vad heter färgen i hallen?</text></comment>
<comment kind="ham-warm"><author>Göran</author><url>https://goransfaglar.se</url><text>Fina bilder, men jag tror att det är en entita och inte en talltita. Hättan är blank och haklappen liten.</text></comment>
<comment kind="ham-warm"><author>maja</author><text>Tack för att du skriver om det här. Kram</text></comment>
<comment kind="ham-warm"><author>Honza</author><text>Díky za návod, ušetřil jsi mi celé odpoledne.</text></comment>
<comment kind="ham-warm"><author>Lenka Dvořáková</author><text>U nás se do bramboračky dávají ještě sušené houby a hodně majoránky. Jinak dělám úplně stejně a děti ji milují.</text></comment>
<comment kind="ham-warm"><author>Petr</author><url>https://petrnakole.cz</url><text>Dá se ta trasa projet i s dětským vozíkem? Podle mapy to u řeky vypadá na dost úzkou pěšinu.</text></comment>
<comment kind="ham-warm"><author>Margaret Ellwood</author><text>I ran a branch library for nineteen years, and I think you are right that loan figures are the wrong measure, though I'd be careful about what replaces them. We switched to counting people through the door, and within a year we were being encouraged to host anything that produced footfall, including a parcel locker.

What we never found a way to record was the man who came in every morning to read the paper and whose absence, one Tuesday, led a colleague to ring his daughter. Or the teenagers who had nowhere quiet at home. None of them borrowed a thing.

I don't have a better number to offer. I only notice that the councillors who had spent an afternoon with us voted differently from the ones who had read the report.</text></comment>
<comment kind="ham-warm"><author>Daniel Okoro</author><url>https://danielokoro.net</url><text>Your section on retries describes almost exactly an outage we had two winters ago. Each of four layers retried three times, which looked reasonable to each team in isolation, and a brief database stall turned into eighty-one attempts for every click. The database recovered in seconds and was promptly knocked over again by its own backlog.

Adding jitter helped less than we hoped (the general idea is at https://en.wikipedia.org/wiki/Exponential_backoff for anyone new to it). What fixed things was agreeing that only the outermost layer may retry, and passing a deadline down so that nobody works on a request the user has already abandoned.

The code took a week. Getting four teams to give up their own safety net took five months.</text></comment>
<comment kind="ham-warm"><author>Ruth Abelson</author><text>Thank you for not ending this with a lesson. When my husband died people were very keen that I should have learned something, and I came to dread the tilt of the head that preceded the question.

What I remember from the first year is mostly administration. I had to explain that he was dead to a broadband company on four separate occasions. Oddly, the person who helped most was a neighbour I barely knew, who put my bins out every Wednesday and never mentioned it. She didn't ask what I needed, which was lucky, because I had no idea.

It is six years now. I wouldn't say it has got smaller, but I can go into the shed. I hope you will keep writing about her, if you want to, long after people expect you to have stopped.</text></comment>
<comment kind="ham-warm"><author>crumbshot</author><text>I wonder whether the difference between your two loaves has less to do with the flour than with the date. The first was baked in February and the second in late June, and unless your kitchen is unusually stable that could be six or seven degrees, enough to cut the bulk ferment nearly in half.

I chased the same ghost for a year, changing brands and blaming my starter. Then I began pinching off a bit of dough into a straight-sided spice jar and marking the level with a rubber band. It turned out my "four hours" meant anything from a third risen to more than doubled.

If you have the patience, try both flours side by side on one day. I'd be very interested to see the result, even if it proves me wrong.</text></comment>
<comment kind="ham-warm"><author>Tomasz Wielgosz</author><text>A good piece, but the village common deserves a better defence than it gets here. The pastures in the famous parable are open to anyone, whereas real commons were hedged about with rules: who could graze, how many animals, from which feast day to which. Manorial court rolls are full of people being fined for one cow too many.

Elinor Ostrom spent a career documenting arrangements like these, some of which lasted for centuries: https://en.wikipedia.org/wiki/Elinor_Ostrom

This matters for your fisheries argument because it suggests a third option besides quotas and privatisation. Her successful cases had clear boundaries, cheap monitoring and penalties that started small. An inshore lobster ground can meet those conditions. I doubt that tuna ever could, and there I think your pessimism is justified.</text></comment>
<comment kind="ham-warm"><author>Ms. Ferreira</author><text>I stopped grading homework three years ago, for much the same reasons you give, and I'd like to report honestly on how it went. Completion fell off a cliff in the first term. The students who had been copying stopped handing in anything, which at least was informative, but so did a middle group who really did need the practice and had been doing it for the points.

What brought them back was a five-minute quiz each Friday made of two problems lifted unchanged from that week's sets. The link between practising and doing well became short enough for a fourteen-year-old to believe in.

So I wouldn't go back, but I no longer tell colleagues that motivation will simply appear once the marks are gone. Something has to carry them until it does.</text></comment>
<comment kind="ham-warm"><author>Iain Strachan</author><url>https://strachanjoinery.blog</url><text>Before you order replacements, do get someone to put a bradawl into those sashes. From the photographs I'd guess that the rot is confined to the bottom rails and one sill, and the rest is slow-grown pine of a quality you can't readily buy now.

We faced the same choice with eleven windows. Splicing in new timber, brush seals and secondary glazing came to a little over half the quote for new units, and the front room went from unusable in January to perfectly comfortable. Most of what we had taken for cold glass was simply draught.

The honest drawback is that you will be up a ladder with a paintbrush every seven years or so. But they have lasted since 1890, and my neighbour's plastic ones are on their second set.</text></comment>
<comment kind="ham-warm"><author>Nandini Rao</author><text>The puzzle in your third chart looks to me like a case of Simpson's paradox. The teaching hospital has worse survival overall, yet if you split the patients by how ill they were on arrival it does better in every group. It just receives far more of the desperate cases, many of them transferred from the hospital it is being compared with.

There is a nice worked example involving kidney stones at https://en.wikipedia.org/wiki/Simpson%27s_paradox which I use with students.

I'd add one caution, since people tend to come away thinking the split table is always the true one. That depends on whether the thing you split by came before the treatment or was caused by it, and the numbers alone can't tell you. You have to know something about hospitals.</text></comment>
<comment kind="ham-warm"><author>Felix</author><text>I first read Middlemarch at twenty and thought it was a book about a clever woman who marries a fossil. At fifty-three I was alarmed to find that it is a book about the fossil. Casaubon knows perfectly well that the great work will never be finished, and every unkind thing he does comes from the fear that his wife has noticed.

You say that the narrator's interruptions feel like being lectured, and I do see that. But I think they are doing something a modern novel can't easily do, which is to catch the reader in the act of enjoying contempt and ask them to stop.

Do carry on at least until Mrs Bulstrode changes her dress. If that page leaves you cold you may give up with a clear conscience.</text></comment>
<comment kind="ham-warm"><author>Joanne Pickering</author><text>As a bus driver I'd like to add something to the discussion of why three turn up at once. It isn't that we leave the depot together. If I lose two minutes at a stop, there are more people waiting at the next one, so I lose three there, while the driver behind finds the stops freshly emptied and gains on me without trying.

The only cure I have seen work is holding the second bus for a few minutes, and passengers hate it, understandably, because they're sitting on a stationary vehicle for the benefit of strangers further up the road.

Tapping a card instead of paying cash did more for my route than any of the timetable revisions. If the council would let people board by the middle door too, I think you'd be surprised.</text></comment>
<comment kind="ham-warm"><author>Peter Halloran</author><url>https://halloranfamilyhistory.org</url><text>Don't give up on her just because the ages disagree. My own great-grandmother aged seventeen years between the Irish censuses of 1901 and 1911, and she was far from alone. The old age pension had arrived in between, and many people who had never had any reason to know their birth year suddenly took an interest.

The returns are free to search at https://www.census.nationalarchives.ie and it's worth browsing the whole townland instead of searching by surname, since the spelling wanders. The 1911 form also gives years married and children born, which is often a firmer anchor than age.

I would look next at the baptismal sponsors. If the same two or three families keep standing for each other's children, you very likely have the right Bridget.</text></comment>
<comment kind="ham-warm"><author>lowgear</author><text>We are four years into letting the lawn go, and I wish someone had warned me about year two. The first summer was all daisies and self-congratulation. The second was waist-high coarse grass that fell over in July and looked as though a cow had slept in it.

The trouble was that decades of feeding had left the soil far too rich. We now cut in late summer and take every scrap away, and we sowed yellow rattle into scraped patches in autumn. The grass is visibly thinner wherever it took, and last June we had knapweed, and a single orchid that nobody planted.

A mown path and a neat edge also did wonders for relations with next door. The same mess apparently reads as deliberate if it has a border.</text></comment>
<comment kind="ham-warm"><author>Amira Haddad</author><text>I translate contracts by day and poems when I can, and your remark that nothing is untranslatable, only long, made me laugh because it is so nearly true. Any word can be explained in a paragraph. What can't be carried over is the fact that the original reader didn't need the paragraph.

My grandmother used an endearment that literally asks the child to bury her. In English that is either morbid or exotic, and in her kitchen it was neither; she said it while wiping your face. If I keep the image I make her a poet, and if I write "sweetheart" I lose the small wish folded inside it.

These days I usually choose the plain word and try to smuggle the wish in somewhere else on the page. I am never sure it is honest.</text></comment>
<comment kind="ham-warm"><author>Greg Sandoval</author><text>The arithmetic in favor of investing instead of paying down the mortgage is correct, and we did the opposite anyway. I'd like to explain why I don't think that was merely emotional.

My income and the stock market are not independent. I work in construction, so the year my portfolio falls by a third is very likely to be the year I'm laid off, which is just what happened in 2009. An average return over thirty years is little comfort if you're forced to sell in the worst of them. Having no house payment lowered the amount we need each month to something my wife's salary covers alone.

For a tenured professor I think your advice is exactly right. It might be worth a paragraph on how the answer changes with the kind of job you have.</text></comment>
<comment kind="ham-warm"><author>Clara Voss</author><url>https://claravoss.de</url><text>One small objection to a lovely essay: "well-tempered" did not necessarily mean equal-tempered. There were many tunings in circulation that made every key usable while leaving each slightly different, and we don't know for certain which Bach preferred. There is a fair overview at https://en.wikipedia.org/wiki/Well_temperament and one of the usual candidates is described at https://en.wikipedia.org/wiki/Werckmeister_temperament

I keep my harpsichord in something of that kind, and the effect is not subtle once you have lived with it. C major is calm and almost plain, while the keys with many sharps have a bright, nervous edge.

It actually strengthens your point. When writers of the time gave the keys personalities, they may have been reporting what they heard.</text></comment>
<comment kind="ham-warm"><author>night shift RN</author><text>I've worked on a dementia unit for eleven years and I want to reassure you about the lying. When your mother asks where her own mother is, she is seldom asking for information. Usually it's late afternoon, the light is going, and she feels that she ought to be somewhere and that someone ought to be looking after her.

Telling her the truth means she hears of the death for the first time, again. But you don't always have to invent a story, either. "You're thinking about your mum. What was her cooking like?" gets us through more evenings than anything else I know.

And on the days when you're too tired and you just say she's at the shops, please forgive yourself. From what you've written here, you are doing this very well.</text></comment>
<comment kind="ham-warm"><author>Owen Baptiste</author><text>I agree with most of this, but I notice that everyone quoted in favour of fully remote work is at least ten years into their career. So am I, and I love it. I also learned my trade by overhearing a woman named Pat talk angry clients down on the phone, and it would never have occurred to either of us to schedule that.

Our two graduates are bright and diligent, and they will sit stuck for a whole afternoon because sending a message feels like making an appointment. We have tried open calls and pairing, which help somewhat, at the price of being exhausting.

I don't want the commute back. I do think people like me are living off training we got for free and haven't yet worked out how to pass on, and we ought to admit that.</text></comment>
<comment kind="ham-warm"><author>Hal Brennan</author><text>The discrepancy you found isn't a bug in the spreadsheet. Most decimal fractions have no exact binary representation, so each of your prices is stored as something very slightly off, and over forty thousand rows the errors can be enough to tip a rounding. The Python tutorial has a gentle explanation that applies to nearly any language: https://docs.python.org/3/tutorial/floatingpoint.html

Storing whole cents solves the adding-up, but you will still have to decide where to round the tax, per line or per invoice, and the two give different totals. That's an accounting question and not a programming one.

I once spent three days on a one-cent difference before learning that the finance department had known about it for years and kept a column for it.</text></comment>
<comment kind="ham-warm"><author>Siân Morgan</author><url>https://sianmorgan.cymru</url><text>My grandparents spoke Welsh to each other and English to my father, on purpose, because they loved him and wanted him to get on. I learned it in evening classes in my thirties, and so I have the odd experience of speaking my family's language with a textbook accent.

What your post gets right is the embarrassment. People imagine the obstacle is grammar, but a stranger from abroad is praised for every sentence, whereas I felt I was being marked on something I should already own. For two years I would switch to English at the first hesitation.

It was having a baby that cured me, since she was in no position to judge. She is nine now and corrects my mutations with great relish. I can't tell you how much I enjoy it.</text></comment>
<comment kind="ham-warm"><author>Victor Lindgren</author><text>Having refereed youth football for fifteen seasons, I think the case against video review is stronger than the one you make. The delays are annoying, but they could be shortened. The deeper problem is that the laws were written to be judged by a person running, and words like "level" had a tolerance built in that nobody needed to state.

Freeze the picture and the tolerance vanishes. A forward who would have been onside in any match for decades is now off by a toe, and the decision is at once correct and unrelated to any advantage gained.

It filters down, too. Parents now walk along the touchline to show me their phones at under-elevens games. We used to teach children that a wrong call was part of the weather, and I think that was a useful thing to learn.</text></comment>
<comment kind="ham-warm"><author>Beth Kowalski</author><text>If your town is revisiting its lighting, it's worth going to the meeting with a specific request. We got nowhere talking about the Milky Way, and quite far by asking for fully shielded fixtures, a warmer color temperature and dimming after midnight, all of which the engineer could price.

The material at https://darksky.org was helpful, and the scale described at https://en.wikipedia.org/wiki/Bortle_scale gave the high school science club a way to record before and after.

Take the safety worry seriously, because it's sincere. What changed minds here was an evening walk on which the police chief found he couldn't see a volunteer standing just behind an unshielded floodlight. Glare and visibility are different things, but people have to see that for themselves.</text></comment>
<comment kind="ham-warm"><author>Anselm</author><text>I'm not persuaded that forgiveness requires an apology first, although you put the case about as well as it can be put. It leaves the injured person waiting on the one individual who has already shown that they can't be relied upon, and it makes forgiving the dead impossible.

Perhaps two things are sharing a word. One is giving up the wish that the other person should suffer, and I can do that alone. The other is resuming the relationship, which certainly does need something from them. A good deal of cruelty, especially in churches and families, comes from demanding the second while calling it the first.

I have forgiven my brother in the former sense and have not seen him for twelve years. I don't experience that as a contradiction, though our mother does.</text></comment>
<comment kind="ham-warm"><author>Keiko Marsden</author><url>https://marsdenprints.com</url><text>Your contact sheets were more instructive to me than the finished pictures. On nearly every roll the frame you chose is the last or second to last of its subject, which suggests that you know when you have it, even without a screen to check.

I went back to film for a year hoping it would make me more deliberate, and found that it mostly made me stingy. I'd take one careful, dull photograph and walk away to save money. The thing that did help was the three-week wait for the lab, by which time I had forgotten how cold I'd been or how far I had climbed, and could see that the picture was boring.

Now I shoot digital and don't open the files for a month. It gives me most of the benefit, though I do miss the envelopes.</text></comment>
<comment kind="ham-warm"><author>Dale Hutchins</author><text>We farm about nine hundred acres and have used cover crops on a third of it since 2015, so I read this with interest. The benefits you list are real. Our ground takes a heavy rain much better than it did, and I can get on it a day or two sooner than my neighbor.

What the enthusiastic articles leave out is the timing. In a dry spring the rye drinks water that the beans needed, and in a wet one it can get away from you before you're able to kill it. We lost money three years out of the first five.

The other thing is that more than half of what I farm is rented year to year. I'm being asked to make a ten-year investment in soil that may go to a higher bidder next March. Fix the leases and you would see a lot more green in November.</text></comment>
<comment kind="ham-warm"><author>Priyanka Desai</author><text>I use a screen reader all day, so thank you for testing with one. A gentle note on the result, though: the new menu is harder for me than the old one. Giving it the menu role tells my software to expect an application-style widget with arrow-key handling, and a plain list of links was already perfectly usable.

The patterns at https://www.w3.org/WAI/ARIA/apg/ include a disclosure navigation example that is much closer to what you want, and https://webaim.org/projects/ has surveys on how people really move around pages. Mostly we jump by headings.

Please don't be discouraged. The sites that give me the most trouble are those where somebody tried very hard and never asked anyone, and you have asked. I'm happy to try the next version.</text></comment>
<comment kind="ham-warm"><author>Martin Ashby</author><text>The thing I'd add about walking a long trail is how poorly it prepares you for stopping. For five months every problem I had was solved by water, food or going north. I came home fitter than I have ever been and spent six weeks barely able to choose a brand of toothpaste.

Nobody wants to hear this, reasonably enough, since you have just had an enormous holiday. They ask about bears, you tell the bear story, and after a while the bear story is all that's left of it.

Two things helped. I wrote up my notes a day at a time, on the matching date the following year, and I joined a crew that maintains a few miles of path near home. Be kind to yourself in October, and don't make any large decisions before Christmas.</text></comment>
<comment kind="ham-warm"><author>Lucy Tran</author><url>https://lucytran.studio</url><text>I worked as a pattern cutter for a mid-priced label, and the explanation for your three different size twelves is duller than vanity. Each brand fits its samples on one woman, and every other size is derived from her by adding or subtracting fixed amounts. If you happen to share her proportions the whole shop fits you, and if not, nothing will.

Then there is the factory. Cloth is cut in tall stacks, the layers shift, and the permitted tolerance at the waist can be nearly half the gap between sizes. It really is worth trying on two of the same pair.

I mention it because your last paragraph sounded as if you were blaming your body. Until fairly recently people expected to have clothes altered, and nobody thought it was the customer who was the wrong shape.</text></comment>
<comment kind="ham-warm"><author>Edmund Achterberg</author><text>It's a pity to see the story about medieval window glass flowing in an otherwise careful article. Old panes are uneven because of how they were made: a blob was spun into a disc, which came out with varying thickness, and then cut up. See https://en.wikipedia.org/wiki/Crown_glass_(window) for the process.

If glass crept at anything like the rate required, Roman bottles would be puddles and the lenses of old telescopes would be useless, and neither is so. I spent some years in a conservation workshop and we regularly took out pieces that had been leaded with the thick edge at the top or the side.

I was taught the myth myself, by an excellent physics master. I suspect it survives because it's the kind of fact that makes a child look at a window differently.</text></comment>
<comment kind="ham-warm"><author>foster dad of 3</author><text>The part about the hidden food brought a lot back. Our first placement kept bread rolls in his pillowcase, and we made the mistake of explaining, kindly and at length, that there would always be enough. He had heard adults say all sorts of things.

A more experienced carer told us to give him a box of his own, keep it full, and never comment on it. He checked it several times a day for months. Some time in the second year I found that the crackers had gone out of date, and I had to go and stand in the garage for a bit.

I suppose what I'm saying is that progress may show up as something not happening, and you might not notice for weeks. Keep a diary if you can. On bad days it's the only evidence you will believe.</text></comment>
<comment kind="ham-warm"><author>Sofia Marchetti</author><text>I was born in one of the towns on your list of places ruined by visitors, and my feelings are more mixed than yours. It's true that the ironmonger now sells limoncello. It is also true that in my mother's class of twenty-six, nineteen emigrated, and in mine most were able to stay. The unspoiled village people wish they had seen was a place that everybody was trying to leave.

The harm, to my mind, comes less from numbers than from the conversion of homes. A hotel with forty beds employs people and occupies one building. Forty beds in apartments empty a whole street, and then the school closes.

So come, please. Sleep in a proper hotel, stay more than one night, and consider February, when we have time to talk to you.</text></comment>
<comment kind="ham-warm"><author>jmorrow</author><url>https://jmorrow.io</url><text>I maintained a moderately popular library for seven years and recognise every stage you describe. The rude people were never the real problem, since I could close those issues with a light heart. It was the polite ones, with a careful reproduction and a pull request, who kept me awake, because they had done everything right and I still didn't have a free evening.

The advice at https://opensource.guide/best-practices/ about writing down what the project won't do helped more than I expected. Pointing at a document feels much less personal than saying no.

When I finally archived the repository I braced for anger. I got eleven thank-you notes, and a fork appeared within the month. I had been holding up a ceiling that turned out to be attached to the walls.</text></comment>
<comment kind="ham-warm"><author>Theresa Quill</author><text>I served on a jury last spring and came out with more faith in the system than I took in, which I gather is not the fashionable direction. For the first hour we were every bit as bad as you fear. One man had decided on the basis of the defendant's haircut.

But having to say your reasons aloud to eleven strangers does something. The haircut could not survive being spoken. A woman who had hardly opened her mouth turned out to have worked in a warehouse, and knew that the stock records couldn't mean what the prosecution assumed. No judge would have known that.

Where I agree with you entirely is on the instructions. We were read forty minutes of law and given nothing on paper, and most of our worst arguments were about what we had been told.</text></comment>
<comment kind="ham-warm"><author>Rajiv Bhatt</author><text>Before concluding that the heat pump is undersized, I would look at how it's being run. Your graph shows it switching off at ten and then working flat out from six, which is how we all learned to use a gas boiler. It forces a high water temperature at the coldest hour of the day, and that is where efficiency is worst.

We had the same disappointing first winter. Lowering the weather compensation curve a notch every few days, opening the radiator valves and leaving it on with only a small setback cut our consumption by nearly a quarter. The reason is explained at https://en.wikipedia.org/wiki/Coefficient_of_performance and you can compare real installations at https://heatpumpmonitor.org

The radiators now feel barely warm, which visitors find worrying, but the house has never been so comfortable.</text></comment>
<comment kind="ham-warm"><author>Nora Feld</author><text>I think the slowness of the film's middle hour is the point, though I accept that this is what people always say about boring films. We watch her make the same breakfast three times, and by the third we know the routine so well that when she forgets the spoon it lands like a gunshot. There's no quicker way to get that effect. You can't be told a habit, you have to acquire it.

That said, I saw it in a cinema, where I had no choice but to submit. I tried it again at home and was looking at my phone within ten minutes, feeling exactly the irritation you describe.

It makes me wonder how many of our disagreements about art are really about the room. If it ever comes round on a big screen, I'd love to read a second review.</text></comment>
<comment kind="ham-warm"><author>Callie Brandt</author><url>https://calliebrandt.com</url><text>Eleven years in restaurant kitchens here, and I'd put the gap between home and professional cooking somewhere other than butter and salt. Those are real, but the main thing is that I made the same dish sixty times a night and tasted it every time. A keen home cook makes sixty different dishes once each, and so never finds out what would have happened with another minute in the pan.

When friends ask how to get better I tell them to choose one thing and cook it weekly until they are thoroughly sick of it. Nobody ever does, because it sounds like no fun, and they're right.

It's also why your grandmother was so good. She probably had about nine recipes and fifty years of practice, with the same critics at the table every night.</text></comment>
<comment kind="ham-warm"><author>Wendell Price</author><text>Your observation that the old stone houses in the valley all outlasted the modern ones needs a little care. The old houses you can see are the ones that lasted. The 1840 survey of our parish shows more than twice as many dwellings as survive, and the missing ones were mostly mud and thatch, damp from the day they were finished. It's a textbook instance of https://en.wikipedia.org/wiki/Survivorship_bias

Where I think you are on firmer ground is repairability. Lime, slate and timber fail slowly and visibly, and can be patched by one person with a ladder. Many modern assemblies perform far better until a hidden membrane goes, and then have to be replaced whole.

So perhaps they didn't build better, but they built things that forgave neglect for longer.</text></comment>
<comment kind="ham-warm"><author>Ilse</author><text>I took up the cello at fifty-eight and have just passed the point you're at, so may I offer a word from slightly further along? The feeling that you are getting worse in the second year is, my teacher says, almost universal. Your ear improves faster than your hands. You were always that out of tune, but you used to be spared the knowledge.

She had me record the same short piece on the first of every month and forbade me to listen until a year had gone by. The difference was unmistakable, although there hadn't been a single week in which I felt it.

The other thing is to find people to play with long before you feel ready. I sit at the back of a very forgiving amateur orchestra and leave out the hard bars. It's the happiest two hours of my week.</text></comment>
<comment kind="ham-warm"><author>Marcus Oduya</author><text>There is a version of your argument about hiring tests that I would sign, but the take-home exercise isn't the fair alternative it appears to be. We said ours should take two hours. When we later asked the people we'd hired, the honest average was nine, and the candidates who had withdrawn were disproportionately those with small children or a second job.

We now send a short piece of flawed work in advance and spend the interview discussing what the candidate would change. It takes them twenty minutes to prepare and is much closer to the actual job.

I can't prove that it selects better people, and I distrust anyone who says they can, since none of us ever learns how the rejected would have done. It does waste less of their lives.</text></comment>
<comment kind="ham-warm"><author>Fenella Grant</author><url>https://fieldnotesfromfife.wordpress.com</url><text>What struck me in your father's notebooks is that he didn't bother to count the lapwings. He just wrote "usual flocks". Nobody records what is everywhere, and so each generation takes the countryside of its own childhood as the full amount. Fisheries scientists have a name for it: https://en.wikipedia.org/wiki/Shifting_baseline

Please don't let those books go in a skip. Your county recorder would almost certainly want them, and complete lists with a date and place can be entered at https://www.bto.org or https://ebird.org even decades later.

I did this with my aunt's diaries over one winter. It was melancholy work in places, but she never saw a red kite or an egret here in her life, and I had both from the kitchen window while I was typing.</text></comment>
<comment kind="ham-warm"><author>Tom Reinholt</author><text>I've run tabletop games for thirty years and have come round to the opposite view on fudging dice. I used to do it constantly, always for good reasons, and I believed that nobody could tell. Then a player mentioned, quite without rancor, that she had stopped paying attention in fights because they always came out narrowly all right.

Since then I've rolled in the open. The cost is that you have to think beforehand about what failure means, and never call for a roll unless you can live with both results. Enemies take prisoners a lot more than they used to.

We did lose a beloved character to a nameless guard on a bridge, at a dramatically useless moment. That was eight years ago and they still talk about it, which is more than I can say for any of my plots.</text></comment>
<comment kind="ham-warm"><author>Adaeze N.</author><text>Thank you for writing about sending money home without treating it as either saintly or foolish. Every budgeting guide I've read files it under gifts, next to birthday presents, as though I might cut back on my mother's blood pressure tablets.

My school fees were paid by an uncle who had no obligation to do so except that this is how things are done. I am, in effect, his pension, and I think it was a fair bargain. What wore me down was the unpredictability, and flinching whenever the phone rang.

I now send a fixed sum on the first of the month and keep a separate pot for emergencies, and I've told everyone what counts as one. The conversation was awful. But I ring home more often now, because a call can be just a call.</text></comment>
<comment kind="ham-warm"><author>Stephen Yarrow</author><text>On the question of what format to keep the family archive in, I'd worry less about the format than about the succession. JPEG and plain PDF are so widespread that something will open them in fifty years. The Library of Congress keeps sensible guidance at https://www.loc.gov/preservation/resources/rfs/ if you want chapter and verse.

What destroys collections, in my experience at a county record office, is that the one person who understood the system dies and the subscription lapses four months later. A shoebox survives neglect. A cloud account does not.

So choose the best two hundred, print them, and write full names on the back in pencil. "Mum and the girls" is the most heartbreaking caption I know, and we have thousands of them.</text></comment>
<comment kind="ham-warm"><author>Bronwyn</author><text>We had a dog like yours, and I want to say something that the trainers were too tactful to tell us: she may never be fine at the café, and that can be all right. We spent two years and a good deal of money treating every walk as a lesson, and all three of us came to dread the sight of the lead.

Things improved when our vet asked who the café was for. We started driving to an empty field at seven in the morning, and skipped the walk altogether on the day after a fright. With fewer bad encounters she gradually had more in reserve, and in the end she could pass another dog across a road.

I did grieve a bit for the pet I had imagined. But at home she was the funniest, gentlest creature, and it felt like being trusted with a secret.</text></comment>
<comment kind="ham-warm"><author>Leon Achard</author><url>https://achard.page</url><text>The target you describe, closing tickets within two days, failed in our office in precisely the same manner. People closed the ticket and asked the customer to open a new one. The figures were superb. It's usually filed under https://en.wikipedia.org/wiki/Goodhart%27s_law although I find Campbell's version more pointed: https://en.wikipedia.org/wiki/Campbell%27s_law

I part company with you on the remedy, however. Abolishing measurement doesn't return us to a golden age of judgement. It returns us to promoting whoever the director enjoys having lunch with, and I remember who that tended to leave out.

What has worked tolerably for us is to use numbers for deciding where to look, and never for deciding pay. Once a month somebody reads twenty tickets from start to finish.</text></comment>
<comment kind="ham-warm"><author>Harriet Osei</author><text>As a museum attendant I've probably spent longer with that painting than anyone alive, about four hundred hours by my reckoning, none of it by choice. For the first month I thought it was brown.

You're right that people look for only a few seconds, but I wouldn't scold them. They have paid a lot, there are sixty rooms, and they are afraid of missing the important one. The visitors who really look are nearly always locals who got in free and have twenty minutes before a train. Admission charges change how people see, not merely who comes.

Next time, stand well over to the left at about three o'clock. There is a second figure in the doorway that the artist painted out, and in that light you can just make out her shoulder. Do ask us things. We're longing to tell someone.</text></comment>
<comment kind="ham-warm"><author>Niall Devane</author><text>I coach a few dozen recreational runners, and your injury history is so typical that I could have guessed the dates. The heart and lungs adapt in weeks, while tendons and bone take months, so about ten weeks into any comeback you feel wonderful and are in the greatest danger. That's when people add the hill session.

I'm less convinced than you that the shoes were to blame. Looking at your log, you changed them in the same fortnight that your distance went up by half, and only one of those can be returned to the shop.

The dull truth is that my most improved athletes have no impressive weeks at all. They just have forty unremarkable ones in a row. I hope the physio goes well, and that you'll write up the boring part too.</text></comment>
<comment kind="ham-warm"><author>Judith Kaplan</author><url>https://judithkaplan.net</url><text>Singular "they" is a good deal older than your correspondent supposes. It is in Chaucer, Shakespeare and Austen, and the rule against it was largely the work of eighteenth-century grammarians. There are plenty of citations at https://en.wikipedia.org/wiki/Singular_they

In fairness to him, most of those examples refer to an indefinite someone, and using it for a particular named person is newer. I've been a copy editor for thirty years and it took me a while to stop looking round for the second individual. It does occasionally need a sentence recast, but so does any paragraph containing two women.

The precedent I find most cheering is "you", which was once strictly plural. People wrote furious pamphlets about that too, and we seem to have managed.</text></comment>
<comment kind="ham-warm"><author>Carlos Ibarra</author><text>We closed our bookshop in 2019, and I wish I had read something this frank beforehand. Everyone assumed that the internet had killed us, and it was easier to let them. In fact sales rose every year. The street became pleasant, partly because it had a bookshop on it, and at the end of the lease the rent went up by seventy percent.

The other thing I hid, mostly from myself, was that we were only profitable because I didn't count my own hours. When I finally did the sum I was earning less than the Saturday student.

I don't regret it. But when people tell me they dream of opening one, I ask whether they can buy the building, and whether they like carrying boxes. Your figures suggest you've thought about both, so I wish you the very best.</text></comment>
<comment kind="ham-warm"><author>Annette Rusk</author><text>A note from a retired hydrologist on the phrase "hundred-year flood", which I would happily see abolished. It means a one percent chance in any given year, and the river keeps no record of having recently had one. Over a thirty-year mortgage that comes to about one chance in four. There's a readable account at https://en.wikipedia.org/wiki/100-year_flood

The estimate is also much shakier than the crisp line on the map implies. Your gauge has perhaps sixty years of data, and most of them date from before the upper catchment was paved.

So your neighbors who were flooded twice in a decade weren't necessarily lied to, but they were given a number in the form most likely to mislead them. If I were buying there I would ask the oldest person on the street where the water came to.</text></comment>
<comment kind="ham-warm"><author>quietcarriage</author><text>I moved to a new city at forty-four and can confirm nearly all of this. The one thing I would add is that I wasted a year on events, by which I mean occasions where you meet twelve interesting people once. I'd come home with phone numbers and no reason to use them.

What worked was turning up at the same place every week to do something that needed doing, in my case washing up at a community lunch. For months I would have said I had nothing in common with anyone there. Then I missed two Thursdays with flu and somebody came round with soup and a complaint about how my replacement stacked the trays.

I think we have it backwards, looking for people we like in order to spend time with them. At school we spent the time first and the liking followed.</text></comment>
<comment kind="ham-warm"><author>Yusuf Demir</author><url>https://ydemir.org</url><text>Your students' trouble with the equals sign may go back further than algebra. For six years they have seen it only at the end of a sum, where it means "now write the answer", just like the button on a calculator. Ask a class to fill the gap in 8 + 4 = _ + 5 and a startling number will put 12. They're applying the only meaning they have ever been shown.

I now spend the first fortnight on statements that are simply true or false, with no unknowns at all: 7 = 7, or 3 + 9 = 10 + 2. Some children are quite indignant about the first one.

It feels like a terrible waste of time when the syllabus is so full, but afterwards "do the same to both sides" is a remark about something they understand instead of another spell to memorise.</text></comment>
<comment kind="ham-warm"><author>Philippa Crane</author><text>I enjoyed this, though I think the shipping container gets slightly too much credit as an invention. Putting goods in a big box had been tried many times. The hard part was persuading ports, railways and rival lines to agree on the corners, and then rebuilding every harbour to suit. Marc Levinson tells that story well: https://en.wikipedia.org/wiki/The_Box_(Levinson_book)

My grandfather was a London docker, and within about fifteen years the work had moved downriver and his whole district had lost its reason for being there. He was never sentimental about it. The job had been casual and dangerous, and he had seen a friend killed by a sling of timber.

What he minded was that the gains went to everyone in the world, a penny at a time, while the bill was delivered to about six streets.</text></comment>
<comment kind="ham-warm"><author>Gil Navarro</author><text>Twenty years of fixing appliances makes me a little skeptical of the idea that they are designed to fail. I've never seen a part that looked meant to break. I have seen a great many that were meant to cost eleven cents less, and the effect is similar, but the remedy is different.

Your mother's washer cost about a month's wages. You can still buy one built that way for about a month's wages, and almost nobody does. Meanwhile my hour has to be paid at local rates while the new machine was assembled at someone else's.

Where I do get angry is bearings sealed into the drum and fault codes that only the dealer can read. Those turn a modest repair into scrap. If the label in the store had to show the price of the five commonest parts, I think things would change quickly.</text></comment>
<comment kind="ham-warm"><author>Rosamund Teague</author><url>https://rosamundteague.co.uk</url><text>I have three novels in a drawer and one in the shops, and the published one isn't the best. It's the one that reached a particular editor in a month when she had a gap. I say this because you seem to be reading forty rejections as forty verdicts, and most of them are closer to a shrug from someone with a full inbox.

The two that mention the slow opening are different. When strangers independently stop at the same place, they are generally right that something is wrong, and generally mistaken about how to mend it. In my case the trouble in chapter one turned out to be that I hadn't decided something in chapter twenty.

Start the next book before you revise this one. It's much easier to operate on a manuscript once it is no longer your only child.</text></comment>
<comment kind="ham-warm"><author>Arne Solberg</author><text>Storing everything in UTC is good advice for things that have happened and poor advice for things that are going to. If I book a dentist for nine o'clock next October and the government changes the daylight saving rules in between, I still expect to be seen at nine. Your conversion will have quietly moved me by an hour.

This is less hypothetical than it sounds. The database at https://www.iana.org/time-zones is typically updated several times a year, occasionally with only days of notice. For future events we keep the local time and the zone name, and treat the UTC value as a cache. There is now a standard notation for carrying the zone along: https://www.rfc-editor.org/rfc/rfc9557

Birthdays are a third case and should have no zone at all, as we learned after making several hundred customers a day older.</text></comment>
<comment kind="ham-warm"><author>Maeve Donnelly</author><text>I was the child in a family that moved abroad for an adventure, so I read your plans from a slightly different seat. I was eleven. Everyone said that children pick up languages in no time, and I did, but "no time" was eight months of eating lunch in silence, and I didn't tell my parents because they were so happy.

I'm glad we went. It gave me a second language, my career and a useful ability to read a room. I would only have liked permission to hate it for a while without spoiling everyone's dream.

So perhaps let your daughter overhear you finding it hard, and making a fool of yourself at the post office. And let her bring the ridiculous beanbag. It won't seem worth the shipping, but she didn't get a vote on anything else.</text></comment>
<comment kind="ham-warm"><author>Simon Adler</author><text>The study you cite had thirty-eight participants, and I'd hesitate to reorganise my mornings around it. That is no slur on the authors. With a sample so small, only a large effect can reach significance, so whichever results get published are almost bound to be overestimates. The wider problem is summarised at https://en.wikipedia.org/wiki/Replication_crisis and the closely related willpower findings have fared badly in bigger trials: https://en.wikipedia.org/wiki/Ego_depletion

None of which means your routine doesn't work. You have tried it for a year and you feel better, and for a decision that affects only you and costs nothing, that's perfectly good evidence.

I just think the post would be stronger if it said so and left the brain scans out.</text></comment>
<comment kind="ham-warm"><author>Delphine Carter</author><text>Our congregation went through this three years ago, when we were down to nineteen people in a building meant for four hundred. We had spent a decade talking about nothing but the roof. I voted against selling, and I was not gracious about losing.

We now meet in a room at the back of the health center. I miss the windows more than I can say, and I still take a different road to avoid seeing the apartments. But last winter we realized that we had gone a whole meeting discussing who was sick and who needed a ride, and nobody had mentioned money.

If you do go ahead, hold a proper last service and invite everyone who was ever married there. Three hundred came to ours. I had expected to resent them for not coming sooner, and found that I didn't.</text></comment>
<comment kind="ham-warm"><author>Ewa Lisowska</author><url>https://lisowska.eu</url><text>Mercator gets rather a rough ride here. He wasn't trying to flatter Europe; he was solving a sailor's problem, which was to make a constant compass bearing come out as a straight line, and the swollen north is the unavoidable price. Every flat map gives up something. The little circles at https://en.wikipedia.org/wiki/Tissot%27s_indicatrix show very nicely what each one sacrifices.

The fault lies with whoever hung a navigation chart in classrooms. For that purpose I would choose something like https://en.wikipedia.org/wiki/Equal_Earth_projection or, better still, a globe.

When I teach this I hand out oranges, have the students draw the continents on them and then ask them to flatten the peel. The room is sticky for a week, but nobody asks again which map is the correct one.</text></comment>
<comment kind="ham-warm"><author>Walt Jessup</author><text>I was a reporter on a county paper for twenty-six years, and I'd like to correct one fond impression. We did very little investigating. Mostly I sat at the back of the water board with a notebook, trying to stay awake, and wrote six paragraphs that hardly anyone read.

I have come to think that the sitting was the service. Five people about to give a contract to somebody's nephew would glance at the back of the room and decide to get another quote. No story ever resulted, so there's nothing to point to, and no way to charge a subscriber for it.

The meetings are streamed now, which is supposed to be the same thing, but a camera doesn't remember what was promised two years ago. You do, evidently. I hope you'll keep going to them, even when there is nothing to write.</text></comment>
<comment kind="joke"><author>Anonymous</author><text>It was DNS. Of course it was DNS.</text></comment>
<comment kind="joke"><author>Marty</author><text>Came for the regex, stayed for the cat photo.</text></comment>
<comment kind="joke"><author>fsck</author><text>Instructions unclear, am now maintaining a Kubernetes cluster for my recipe blog. It has four readers and five nodes.</text></comment>
<comment kind="joke"><author>Deb</author><text>"Temporary fix", last modified 2009. I feel seen.</text></comment>
<comment kind="joke"><author>Phil M</author><text>I understood some of these words</text></comment>
<comment kind="joke"><author>vi_or_die</author><text>Nice operating system you have there. Let us know when it can open a 2 MB JSON file without going for a lie down.</text></comment>
<comment kind="joke"><author>Roz</author><text>I showed this to our QA engineer and she ordered -1 coffees.</text></comment>
<comment kind="joke"><author>Terrence</author><text>Spent six hours automating a task that takes me two minutes a year. No regrets. Well, some regrets.</text></comment>
<comment kind="joke"><author>0xC0FFEE</author><text>But does it run Doom?</text></comment>
<comment kind="joke"><author>Wendy</author><text>My rubber duck has asked to be transferred to another team.</text></comment>
<comment kind="joke"><author>Ian</author><text>A YAML file walks into a bar in Norway. The bartender says false.</text></comment>
<comment kind="joke"><author>segfault</author><text>I came here to fix one bug and now I'm reading about the history of the teletype at 2am. Thanks, I guess.</text></comment>
<comment kind="joke"><author>Eoin</author><text>Bold of you to assume we have a staging environment</text></comment>
<comment kind="joke"><author>Moira</author><text>Sent this to my team with no comment and three people separately apologised.</text></comment>
<comment kind="joke"><author>Klaus</author><text>As a German I see nothing wrong with AbstractInvoiceValidationStrategyFactoryProvider. A bit short maybe.</text></comment>
<comment kind="joke"><author>Bex</author><text>Step 4 is very much "draw the rest of the owl"</text></comment>
<comment kind="joke"><author>Anonymous</author><text>Googled the error, found this post, thought "what a helpful guy", then saw my own comment from 2017 further up.</text></comment>
<comment kind="joke"><author>Stan</author><text>Works on my machine. We are now shipping my machine.</text></comment>
<comment kind="joke"><author>Rolf</author><text>All that work to blink an LED. 10/10, would overengineer again.</text></comment>
<comment kind="joke"><author>Nance</author><text>The S in IoT really is doing its best here.</text></comment>
<comment kind="joke"><author>Alf</author><text>I have a joke about eventual consistency but you might not get it yet.</text></comment>
<comment kind="joke"><author>Trudy</author><text>Our bus factor is one and he's just bought a motorbike.</text></comment>
<comment kind="joke"><author>Anonymous</author><text>sudo make me understand this</text></comment>
<comment kind="joke"><author>Mort</author><text>Reading this on the production server, as root, on a Friday. Wish me luck.</text></comment>
<comment kind="link"><author>pvl</author><text>For anyone who would rather not do the steps by hand, I wrapped them in an Ansible role: https://github.com/pvlasek/ansible-wg-hub (only tried on Debian so far)</text></comment>
<comment kind="link"><author>Noor Haddad</author><text>The phenomenon in your last graph has a name, see https://en.wikipedia.org/wiki/Simpson%27s_paradox - each group improves while the total gets worse.</text></comment>
<comment kind="link"><author>Maud Verhoeven</author><url>https://maudverhoeven.nl</url><text>Nice write-up. I went down the same road with Eleventy and hit different potholes, mostly around dates. Notes here if useful: https://maudverhoeven.nl/notes/eleventy-dates-off-by-one/</text></comment>
<comment kind="link"><author>R. Sundqvist</author><text>The download link is dead. Wayback has a copy: https://web.archive.org/web/2016/http://tools.brindlesoft.net/portwatch.zip</text></comment>
<comment kind="link"><author>Dmitri Volkonsky</author><text>This was fixed upstream last month, so the workaround shouldn't be needed from 4.2 on. PR: https://github.com/tarnlib/tarn/pull/1873</text></comment>
<comment kind="link"><author>Aoife Keane</author><url>https://aoifekeane.ie</url><text>Two things that helped me when I was learning this: [the MDN page on stacking contexts](https://developer.mozilla.org/en-US/docs/Web/CSS/Guides/Stacking) and [this little visualiser](https://zstack.fennick.dev). Your post makes a good third.</text></comment>
<comment kind="link"><author>Jens Aagaard</author><text>There is a good thread on why the limit is 8060 bytes here: https://dba.stackexchange.com/questions/218846/row-size-limit-and-overflow-pages The second answer is better than the accepted one.</text></comment>
<comment kind="link"><author>bjorn</author><text>ported it to Rust for fun, about the same speed as your C: https://codeberg.org/bjornvik/sieve-rs</text></comment>
<comment kind="link"><author>Yuki Hamada</author><url>https://hamadayuki.jp</url><text>I translated this article to Japanese, with credit and link to the original: https://hamadayuki.jp/posts/branch-prediction-ja If it is a problem please tell me and I will remove it.</text></comment>
<comment kind="link"><author>Paul Ferrante</author><text><![CDATA[Microsoft finally documented this behaviour, see <a href="https://learn.microsoft.com/en-us/troubleshoot/windows-server/dfs-referral-delay">this KB article</a>. Only took them six years.]]></text></comment>
<comment kind="link"><author>quill</author><text>Discussion on HN, some good war stories in there: https://news.ycombinator.com/item?id=31877402</text></comment>
<comment kind="link"><author>Tariq Mansour</author><text>If you want to see what the compiler does with the branchless version, here it is side by side in gcc and clang: https://godbolt.org/z/q7Tn4Kxe1 Clang turns it back into a branch, funnily enough.</text></comment>
<comment kind="link"><author>Matteo Bruni</author><url>https://mbruni.it</url><text>I had the same fan noise problem and ended up writing a small daemon for it. Code is at https://github.com/mbruni84/quietfan and the measurements are in https://mbruni.it/2022/fan-curves. Feedback welcome, it's my first Go project.</text></comment>
<comment kind="link"><author>lena</author><text>the arch wiki has a section on this now too https://wiki.archlinux.org/title/PipeWire#Crackling_after_resume</text></comment>
<comment kind="link"><author>Evan</author><text>Here's a reduced test case showing the Safari bug: https://codepen.io/evanmarsh/pen/WNxqzLb Resize the window and the second column collapses.</text></comment>
<comment kind="link"><author>Sofia Lindgren</author><text>The original paper is surprisingly readable, and section 4 answers the question several people have asked about clock drift. Preprint: https://arxiv.org/abs/1709.04418</text></comment>
<comment kind="link"><author>Freya</author><url>https://freyaholm.dk</url><text>Thanks for the inspiration! I built my own version with an e-ink screen instead of the LCD. Photos and parts list: [kitchen weather display](https://freyaholm.dk/projects/eink-weather)</text></comment>
<comment kind="link"><author>A. Brandt</author><text>Please put a warning at the top, the version pinned in this post has a known vulnerability. Advisory: https://github.com/quenchjs/quench/security/advisories Upgrading to 3.4.1 is enough.</text></comment>
<comment kind="link"><author>Ramón Vidal</author><text>For Gradle users the equivalent is described at https://docs.gradle.org/current/userguide/toolchains.html and it downloads the JDK for you.</text></comment>
<comment kind="link"><author>ivo</author><url>https://ivo.tilde.town</url><text>my dotfiles have a variant that also handles tmux, in case anyone wants to crib from it: https://git.sr.ht/~ivok/dots/tree/main/item/zsh/clip.zsh</text></comment>
<comment kind="link"><author>Carys Bevan</author><text>Related reading for anyone who enjoyed this:
https://en.wikipedia.org/wiki/Kahan_summation_algorithm
https://docs.python.org/3/library/math.html#math.fsum
https://numerics.halloway.net/posts/adding-is-hard</text></comment>
<comment kind="link"><author>Theo Marsden</author><text>Author of the library here. Thanks for the fair review! The slow startup you measured was a real bug, tracked at https://github.com/tmarsden/pellet/issues/412 and fixed in today's release.</text></comment>
<comment kind="link"><author>Cormac Daly</author><url>https://cormacdaly.net</url><text>This started as a comment and got too long, so I've replied on my own blog: https://cormacdaly.net/2023/in-defence-of-orms/ Short version, I agree about lazy loading and not much else.</text></comment>
<comment kind="link"><author>Hiro</author><text>Video of the talk mentioned in the intro: https://www.youtube.com/watch?v=k3Vd9qLxT0c (cache part starts around 24:00)</text></comment>
<comment kind="link"><author>Shreya Kulkarni</author><text>I put the examples into a notebook so people can run them without installing anything: https://github.com/shreyakul/bayes-by-hand/blob/main/coins.ipynb Hope that's ok with you!</text></comment>
<comment kind="link"><author>mfr</author><text>Page 31 of the datasheet says the pin is not 5V tolerant in analog mode, which may explain your dead board: https://www.st.com/resource/en/datasheet/stm32g0-series.pdf</text></comment>
<comment kind="link"><author>Gideon</author><url>https://gideonmarks.io</url><text>Nice approach. I made a VS Code extension that does roughly this on save, free and MIT licensed: [sortkeys](https://github.com/gidmarks/vscode-sortkeys). It doesn't handle YAML anchors yet.</text></comment>
<comment kind="link"><author>Ngozi Eze</author><text>The sequence in your puzzle is in the OEIS, with a recurrence that's much faster than brute force: https://oeis.org/A071983</text></comment>
<comment kind="link"><author>Elif</author><text>Heads up, the project moved and the old domain is now parked with ads. The new home is https://marrowdb.org/docs/ so you may want to update your links.</text></comment>
<comment kind="link"><author>Josie Tremblay</author><url>https://josietremblay.ca</url><text>We open sourced our engineering ladder last year if anybody wants a second example to compare with: https://github.com/northpier/career-ladder It borrows heavily from an earlier post of yours.</text></comment>
<comment kind="link"><author>dev_anna</author><text>Browser support is fine now, you can drop the polyfill: https://caniuse.com/dialog</text></comment>
<comment kind="link"><author>Beth Okonkwo</author><text>If you're stuck on the regex, paste it in here and hover over each piece: https://regex101.com/r/tH7wQ2/1 I added a few test strings, including the one that fails.</text></comment>
<comment kind="link"><author>Rudi Hartono</author><url>https://rudihartono.id</url><text>Thank you for this theme! I use it for my blog with small modification on the header, you can see at https://rudihartono.id/catatan. If you want I can send pull request for Indonesian translation.</text></comment>
<comment kind="link"><author>tuxedo</author><text>The commit that changed the default is here, and the message explains the reasoning better than the release notes do: https://git.kernel.org/pub/scm/linux/kernel/git/torvalds/linux.git/commit/?id=7be41c09d2aa</text></comment>
<comment kind="link"><author>Mina Sato</author><url>https://minasato.dev</url><text>I ran your benchmark on an M2 and a Ryzen 7700 for comparison. Raw numbers in this gist: https://gist.github.com/minasato/5d1e8a07c3b94f62 The ARM results are much flatter.</text></comment>
<comment kind="link"><author>Hollis</author><text>@Moses Django won't serve them itself in production. Easiest fix is WhiteNoise, two lines in settings: https://whitenoise.readthedocs.io/en/stable/django.html</text></comment>
<comment kind="link"><author>Niko</author><url>https://nikolaakso.fi</url><text>You can get search on a static site without any service at all. I described my setup in [Client-side search in 4 KB](https://nikolaakso.fi/tiny-search/), the index is built at compile time.</text></comment>
<comment kind="link"><author>Ash</author><text>Obligatory: https://xkcd.com/1205/</text></comment>
<comment kind="link"><author>Idris Cole</author><text>The spec is actually explicit about this, see https://www.rfc-editor.org/rfc/rfc9110#section-15.4.9 for why 308 keeps the method and 301 may not.</text></comment>
<comment kind="link"><author>Wim</author><url>https://wimsbench.be</url><text>I drew a PCB for your circuit since my breadboard kept falling apart. KiCad files at https://gitlab.com/wimsbench/nixie-psu and a build log at https://wimsbench.be/nixie. I have 4 spare boards if someone in the EU wants one.</text></comment>
<comment kind="link"><author>Perry</author><text>There's an open bug for it with 300 votes, go add yours: https://youtrack.jetbrains.com/issue/IDEA-287145</text></comment>
<comment kind="link"><author>Saoirse</author><text><![CDATA[For the colour contrast step I like <a href="https://contrast.pebblewick.org">this checker</a> because it suggests the nearest passing shade instead of just failing you.]]></text></comment>
<comment kind="link"><author>fredrik</author><text>Made a userscript out of this so it runs automatically https://greasyfork.org/en/scripts/461207-collapse-bot-reviews</text></comment>
<comment kind="link"><author>Dr. Anjali Bose</author><text>A gentle correction on the history: the result was known in Kerala some 250 years before Leibniz. See https://en.wikipedia.org/wiki/Madhava_series for a decent summary.</text></comment>
<comment kind="link"><author>Cass Whitlock</author><url>https://whitlock.fyi</url><text>Great post! I linked to it in this week's roundup (https://whitlock.fyi/weeknotes/88) and a reader pointed out that the same trick works for table headers too.</text></comment>
<comment kind="link"><author>ottoline</author><text>Alignment. malloc gives you 16 bytes and that load wants 32. Use loadu or https://en.cppreference.com/w/c/memory/aligned_alloc</text></comment>
<comment kind="link"><author>Jamal Whitaker</author><text>We hit the same thing at work and wrote up the incident, graphs included: https://engineering.parcelfox.io/posts/the-retry-storm. Adding jitter was the fix for us too.</text></comment>
<comment kind="link"><author>Dex</author><text>A live demo for the lazy: https://jsfiddle.net/dexmorrow/8kq2vn5t/</text></comment>
<comment kind="link"><author>Priscilla Ng</author><url>https://prisng.com</url><text>I turned your checklist into a printable one-pager for our team, with attribution. PDF is here: https://prisng.com/files/code-review-checklist.pdf Happy to take it down if you'd rather.</text></comment>
<comment kind="link"><author>Lennart</author><text>Benchmarks for the new allocator are in the [release announcement](https://devblogs.microsoft.com/dotnet/gc-regions-deep-dive/), and they line up with what you measured.</text></comment>
<comment kind="link"><author>Raúl Benítez</author><url>https://rbenitez.es</url><text>I had to do some extra steps for Apple Silicon. I wrote them here (in Spanish, but the commands are the same): https://rbenitez.es/blog/compilar-opencv-m1</text></comment>
<comment kind="link"><author>Ailsa</author><text>Two more for your list of lightweight comment systems: https://github.com/ferngully/murmur (Go, SQLite) and https://quibble.pages.dev (serverless). I use the first and it's been no trouble.</text></comment>
<comment kind="link"><author>Joaquim</author><text>Your question at the end was answered on MathOverflow a few years ago, and the answer is no, with a counterexample in dimension 5: https://mathoverflow.net/questions/304417</text></comment>
<comment kind="link"><author>sol</author><text>fwiw there's a maintained fork at https://github.com/solenne-k/jekyll-thumbs, the original hasn't had a commit since 2018</text></comment>
<comment kind="link"><author>Devika</author><url>https://devika.codes</url><text>Made a small calculator from your formula so I'd stop doing it on paper: https://devika.codes/tools/rc-filter. No ads or tracking, it's one HTML file.</text></comment>
<comment kind="link"><author>Thandi Mokoena</author><text>The cheat sheet at https://cheatsheetseries.owasp.org/cheatsheets/Password_Storage_Cheat_Sheet.html has current work factors. The iteration count in this post was fine in 2013 but is far too low today.</text></comment>
<comment kind="link"><author>Corey</author><text>Naresh, check JAVA_HOME, Maven uses that rather than your PATH. mvn -v will show you. More here https://stackoverflow.com/a/58210447</text></comment>
<comment kind="link"><author>Tabitha Cross</author><url>https://crosstab.blog</url><text>I tried to reproduce your chart from the raw data and got a slightly different slope. My code and working: https://crosstab.blog/replicating-the-commute-plot/ I think you may have dropped the 2020 rows twice.</text></comment>
<comment kind="link"><author>mkr</author><text>Latency tables for the newer cores, if you want to extend the comparison: https://uops.info/table.html Integer division got dramatically cheaper a few generations ago.</text></comment>
<comment kind="link"><author>Yara</author><url>https://yara.haus</url><text>@Rodrigo the [Web Locks API](https://developer.mozilla.org/en-US/docs/Web/API/Web_Locks_API) is made for this. One tab takes the lock and refreshes, the others wait and reuse the result.</text></comment>
<comment kind="link"><author>Hamish</author><text>Schematic and service manual for that exact model are on the Internet Archive, https://archive.org/details/tek-2213-service-notes, the PSU is on sheet 9.</text></comment>
<comment kind="link"><author>Zoltán</author><text>I packaged your script for the AUR, hope you don't mind: https://aur.archlinux.org/packages/batwatch-git</text></comment>
<comment kind="link"><author>Baz</author><text>@Courtney do NOT delete it by hand. Use the built in cleanup, steps are at https://learn.microsoft.com/en-us/windows/deployment/component-store-cleanup</text></comment>
<comment kind="link"><author>Asha</author><text>Slides and code from the meetup, as promised to a few people here:
https://speakerdeck.com/ashamenon/profiling-django-without-tears
https://github.com/ashamenon/slowshop</text></comment>
<comment kind="link"><author>Benedikt Roth</author><url>https://broth.dev</url><text>Shameless plug, but I wrote a small library for exactly this case: https://www.nuget.org/packages/Roth.RetryKit It's about 200 lines, so you could also just copy the one file.</text></comment>
<comment kind="link"><author>Ferran</author><text>The behaviour changed in 3.12, it's in the notes under deprecations: https://docs.python.org/3/whatsnew/3.12.html#deprecated That's why some of you see the warning and others don't.</text></comment>
<comment kind="link"><author>Orla</author><url>https://orlafinn.net</url><text>Here's mine, built from your tutorial with a few tweaks to the nav: https://orlafinn.net/sketchbook/ First website I've ever made! The footer floats up on short pages, if anyone knows why.</text></comment>
<comment kind="link"><author>Casimir</author><text>Related: https://en.wikipedia.org/wiki/Goodhart%27s_law</text></comment>
<comment kind="link"><author>Anders Myhre</author><url>https://myhre.tech</url><text>I repeated your USB cable test with the 23 cables in my drawer, because apparently that's how I spend Saturdays now. Price predicted almost nothing. The best was a freebie from an old hard drive and the worst was a braided "premium" one that lost 0.9 V at two amps, which explains why the Pi on the end of it kept showing the lightning bolt. Length mattered more than anything else, as you'd expect.

Table and photos of a few I cut open: https://myhre.tech/cables/ And for anybody wanting to sanity check their own numbers, resistance per metre is listed at https://en.wikipedia.org/wiki/American_wire_gauge</text></comment>
<comment kind="link"><author>Perpetua</author><url>https://perpetua.cafe</url><text>I moved my comments in-house last year as well and the export was by far the worst part. Threads were keyed by URL, and over twelve years my URLs had been http and https, with and without www, and briefly had dates in them. One post had its discussion split across five separate threads. About a tenth of the replies pointed at parents that had been deleted.

I wrote a converter that merges them and reattaches the orphans, it's at [codeberg.org/perpetua/unthread](https://codeberg.org/perpetua/unthread). Rereading all those old comments was unexpectedly moving. So many people whose own blogs are gone now.</text></comment>
<comment kind="link"><author>Ottavia Rinaldi</author><url>https://ottaviarinaldi.it</url><text>Beautiful post. There is also a proof without any calculation, which I show to my students after they have suffered with the induction. Colour the board like a chessboard and observe that every domino must cover one square of each colour. The two removed corners have the same colour, so you remain with 30 and 32, finish.

The natural next question is what happens if you remove two squares of opposite colour, and there the answer is that it's always possible, with a very elegant argument using a closed path. I made some drawings of it here: https://ottaviarinaldi.it/appunti/domino (text in Italian, but the pictures are enough).</text></comment>
<comment kind="link"><author>Desmond Achebe</author><url>https://desmondachebe.com</url><text>We tried the no-meetings Wednesday and it failed in an instructive way: every meeting moved to Tuesday and Thursday, which became unbearable, and people used Wednesday to recover. What worked in the end was deleting all recurring meetings on the first of January and making the owners recreate the ones they missed. About a third came back. We've done it every year since and it's always about a third.

I wrote up the details, including the one team for whom it went badly (support, who really did need their daily handover): https://desmondachebe.com/writing/calendar-bankruptcy</text></comment>
<comment kind="link"><author>Maren Tveit</author><url>https://marentveit.no</url><text>Small caution from someone who works with ice cores. The graph you reproduce joins two records with very different time resolution, and the older part is naturally smoothed because air keeps mixing in the snow for decades before the bubbles close. It doesn't change your conclusion at all, but a sharp-eyed reader will ask why the wiggles suddenly begin in 1958, and the answer is the instrument and not the atmosphere.

The process is described at https://en.wikipedia.org/wiki/Firn and I have a less technical version with photos from the field at https://marentveit.no/bubbles. Nice to see error bars on a programming blog!</text></comment>
<comment kind="meta"><author>Hattie Brannigan</author><url>https://hattie.codes</url><text>I dropped Disqus for the same reason. It was loading more JavaScript than the whole rest of my site, and then it started putting ads under my posts without asking.</text></comment>
<comment kind="meta"><author>Owen</author><text>How well does the honeypot field hold up these days? Mine caught everything for about a year and now I get a dozen casino comments a night that walk straight past it.</text></comment>
<comment kind="meta"><author>Imogen</author><url>https://thistleandtype.net</url><text>My search traffic fell by about 60% after moving off WordPress, and it turned out to be nothing more than trailing slashes. Check your redirects before you blame SEO voodoo, people.</text></comment>
<comment kind="meta"><author>Arne</author><url>https://arne.blue</url><text>Your RSS feed has been serving relative image URLs since the redesign, so all the pictures are broken in my reader. Thought you'd want to know.</text></comment>
<comment kind="meta"><author>Colette</author><text>Funny that a post about blocking comment spam has two obvious spam comments sitting right under it. Or did you leave those as specimens?</text></comment>
<comment kind="meta"><author>Rich Tolland</author><url>https://tolland.blog</url><text>The trouble with using GitHub issues for comments is that only programmers can reply. Fine for this blog, but my mum reads mine.</text></comment>
<comment kind="meta"><author>Jo Lindley</author><url>https://lindley.garden</url><text>I get about three emails a week offering to pay for a "guest post" with a dofollow backlink. My blog is about Fortran. I'm tempted to say yes just to see what they'd write.</text></comment>
<comment kind="meta"><author>Florian Eder</author><url>https://eder.wien</url><text>Some numbers from my own blog, since you asked. Last year I got 212 real comments and a bit over 31,000 spam ones. A hidden field stopped about 80% of those, and rejecting anything submitted within three seconds of page load took care of most of the rest. What's left is apparently typed by humans: a vague compliment, and the link to some roofing company in the website field.

I tried a captcha for one month and real comments fell by half, including from a blind reader who wrote me a justifiably angry mail. Never again. Now first-time commenters go in a queue and I look at it over breakfast.</text></comment>
<comment kind="meta"><author>Barnaby</author><text>Searched for this error and the first eight results were SEO sludge telling me to update my drivers and buy their cleaner tool. Yours was ninth and the only one written by a person.</text></comment>
<comment kind="meta"><author>Pip</author><url>https://pip.omg.lol</url><text>Do webmentions show up here too or only native comments? I sent one from my site yesterday and I'm not sure whether it's stuck in moderation or my endpoint discovery is broken.</text></comment>
<comment kind="meta"><author>Anonymous</author><text>My previous comment seems to have been eaten by your spam filter, probably because it had two links in it. Could you fish it out?</text></comment>
<comment kind="meta"><author>Solveig</author><text>Thanks for not closing comments on old posts. Half the value of this page is the ten years of people below reporting what changed in each version.</text></comment>
<comment kind="meta"><author>Lachlan</author><url>https://lachlanreeve.com.au</url><text>I've run a Bayesian filter on my comments since 2006 and its one blind spot is short compliments. Real people and bots say "nice post" in precisely the same way.</text></comment>
<comment kind="meta"><author>Georgia Pratt</author><text>Is there a way to get an email when someone replies? I asked something here months ago and only found your answer today, by googling the same problem again.</text></comment>
<comment kind="meta"><author>Una</author><url>https://unawrites.ie</url><text>Worth adding rel="nofollow ugc" to commenter links if you haven't. It won't stop the bots, they never check, but at least you aren't lending them your ranking.</text></comment>
<comment kind="meta"><author>Anton</author><text>Someone has scraped this entire article, typos included, and their copy outranks yours. I won't link it here but I can email you the address if you want to file a takedown.</text></comment>
<comment kind="meta"><author>Wes Tolliver</author><url>https://tolliver.me</url><text>Six months of Akismet vs. a simple "what colour is grass" question on my two blogs: the question won. I suppose it only works because I'm too small for anyone to bother.</text></comment>
<comment kind="meta"><author>Edwin Marsh</author><url>https://marshnotes.uk</url><text>I did SEO for a living for eight years and I'd like to confirm your suspicion that most of it is nonsense. We sold clients monthly reports on keyword density and domain authority, and bought links from blogs that existed only to sell links. Some of it worked for a while, then an update would come along and we'd sell them the cleanup.

The things that reliably helped would fit on a postcard: a title that says what the page is, one URL per page, load quickly, don't break old links, and answer the question someone actually typed. Your blog does all that by accident, which is why I found it.</text></comment>
<comment kind="meta"><author>Kit</author><text>The captcha made me identify traffic lights four times in order to tell you about a typo, and now I've forgotten where it was.</text></comment>
<comment kind="meta"><author>Hugo Brandt</author><url>https://hugobrandt.se</url><text>How do you handle GDPR with self-hosted comments? I hash the emails and drop IPs after a week, but I've never been sure that's enough, or whether Gravatar ruins it anyway.</text></comment>
<comment kind="meta"><author>Fran</author><text>Honest question, do meta keywords do anything any more? A marketing agency just quoted my dad's shop 400 a month to "optimise" them and I'd like something to show him.</text></comment>
<comment kind="meta"><author>Cyrus</author><url>https://cyrusv.org</url><text>The newest spam I get actually summarises my post before slipping in the crypto link. It's more attentive than most of my real readers, which is depressing.</text></comment>
<comment kind="meta"><author>Jerome</author><text>Please put the publication date at the top of your articles. I got halfway through before realising this was written for a version from eight years ago.</text></comment>
<comment kind="opinion"><author>Torsten Wiegand</author><url>https://wiegand-it.de</url><text>We split our monolith into fourteen services in 2018 because a consultant told the board it would make us faster. There were six of us. Every feature touched at least three repositories, and the local dev setup needed more RAM than our laptops had.

Last winter we quietly merged eleven of them back together. Deploys went from most of an afternoon to nine minutes and the hosting bill dropped by more than half. The three we kept separate are the ones that really do scale differently (PDF rendering, image resizing, mail). I wish I'd had this article to wave around in that first meeting.</text></comment>
<comment kind="opinion"><author>ex-manager</author><text>Went back to being an IC after four years of managing. Nobody warned me that the hard bit would be no longer knowing what's going on. Sleep is much better though.</text></comment>
<comment kind="opinion"><author>oldtimer</author><text>On the 6502 we counted cycles on graph paper and the count was right every time. These days I can't tell you within a factor of ten how long a load will take.</text></comment>
<comment kind="opinion"><author>Walt Jessup</author><text>Retired EE here. The part about decoupling caps brought back a bad month in 1987. We had a controller board that reset itself a few times a day, only at the customer's plant, never on our bench. Swapped the CPU, swapped the supply, rewrote the watchdog code twice. Finally I drove out there and sat next to it with a scope and a thermos. It reset every time the freight elevator started.

The layout guy had put all the bypass capacitors in a tidy row along the edge of the board because it looked neater. Four inches from the chips. We tacked one across each package and never heard from that customer again.</text></comment>
<comment kind="opinion"><author>Victor N.</author><text>Tried Emacs three times, bounced off three times. What finally did it was ignoring all the starter kits and adding one line of config whenever something annoyed me.</text></comment>
<comment kind="opinion"><author>Priyanka Deshmukh</author><text>The bit about glue work hit hard. For two years I was the one who wrote the onboarding docs, ran the retros, noticed when two teams were building the same thing and got them in a room. Everyone told me how valuable it was. Then promotion time came and the feedback was that I lacked "technical impact".

I did what you suggest and simply stopped for a quarter, after telling my manager that I would. Things fell over in fairly predictable ways. To his credit he put the work on a rota and added it to the ladder. I got the promotion the next cycle, but I'm still a little bitter that it took a strike.</text></comment>
<comment kind="opinion"><author>Kwame Asante</author><url>https://kwameasante.me</url><text>I teach first-year calculus and I'm stealing the odometer picture for next term. Students can recite the theorem but almost none of them can say why it ought to be true.</text></comment>
<comment kind="opinion"><author>cmdr_tab</author><text>SQLite has been running our internal ticket system for eight years. One file, nightly copy, zero incidents. Every new hire proposes migrating it and every one of them eventually gives up looking for a reason.</text></comment>
<comment kind="opinion"><author>Leanne Whitcombe</author><text>Switched careers from nursing at 41 and have been a backend dev for three years now. What surprised me most is how much carried over. Handover notes, triage, not panicking when something beeps. What didn't carry over was the job search: 140 applications, five interviews, one offer, and that one came through somebody I'd met at a Python meetup.

So to the person above asking if it's too late, no, but save up more than the bootcamp tells you to. They said three months to find work and it took me eleven. I kept doing weekend shifts the whole time and I'm glad I did.</text></comment>
<comment kind="opinion"><author>Nils Ekdahl</author><url>https://ekdahl.nu</url><text>I've now rebuilt my blog in five different generators and written a total of seven posts, five of which are about rebuilding my blog.</text></comment>
<comment kind="opinion"><author>Sam</author><text>Best one-on-ones I ever had were with a manager who cancelled nothing and brought no agenda. We just walked round the car park. Took me years to realise how much he was finding out.</text></comment>
<comment kind="opinion"><author>Douglas Pell</author><url>https://pellmell.org</url><text>We had a false sharing bug almost identical to yours. Per-thread counters in an array, eight bytes each, added purely so that we could measure throughput. Throughput with 16 threads was lower than with two. So the instrumentation we'd put in to find the slowdown was itself most of the slowdown.

What I'd add is that padding to 64 bytes wasn't enough on our Xeons. The prefetcher pulls lines in pairs, so we only got clean scaling at 128. It took perf c2c about a minute to show what three of us had been arguing about for a week, and I now run it before I'm allowed to have a theory.</text></comment>
<comment kind="opinion"><author>Gwen</author><text>Our company forces a password change every 60 days. I can tell how long any colleague has worked here by the number on the end of theirs.</text></comment>
<comment kind="opinion"><author>Anonymous</author><text>Posting anonymously for obvious reasons. I work at one of the companies you mention and the real incident was quite a bit dumber than the public postmortem suggests.</text></comment>
<comment kind="opinion"><author>Bernadette Cho</author><text>Story points worked fine for us right up until someone put them on a dashboard. Velocity doubled in a quarter and we shipped exactly the same amount.</text></comment>
<comment kind="opinion"><author>Marjorie Tan</author><url>https://marjorietan.sg</url><text>One thing I'd add from the hiring side: we do read the cover note, but only the first three lines. I went through 310 applications for one junior opening in March. Most opened with a paragraph on being passionate about technology. The one we hired opened with "your signup page breaks if the email has a plus sign in it, here's why I think that happens".

She was wrong about why, as it turned out. It didn't matter. She had looked at what we make and been curious about it, and out of the whole pile maybe six people had done that. No degree, no fancy portfolio, and she's the best junior I've had.</text></comment>
<comment kind="opinion"><author>grumpy_sysadmin</author><text>The cloud bill section matches our experience. Two used servers in a colo paid for themselves in four months. The catch is that I'm now the one driving there at night.</text></comment>
<comment kind="opinion"><author>Usha</author><text>I failed maths at school and am relearning it at 58 from blogs like this one. Nobody ever told me that you're allowed to just play with the numbers and see what happens.</text></comment>
<comment kind="opinion"><author>Declan Furey</author><text>My worst outage was an UPDATE where I highlighted the first two lines in SSMS and not the third, which had the WHERE on it. 90,000 customers were suddenly all called Margaret. The restore took four hours because nobody had ever tried one and the tapes were in a different building.

My boss, who I fully expected to sack me, asked only why a second-week hire had write access to production, and then went and apologised to the directors herself. I've tried to be that boss ever since. I also type BEGIN TRAN before I so much as look at a database.</text></comment>
<comment kind="opinion"><author>Howard</author><text>I've been hearing that COBOL will be gone in five years since 1994. It has paid for my house and two college educations.</text></comment>
<comment kind="opinion"><author>lambda_lad</author><text>Every monad tutorial makes sense while I'm reading it and evaporates when I close the tab. This one lasted until lunch, which is a record.</text></comment>
<comment kind="opinion"><author>Agnes Thorvald</author><url>https://thorvald.is</url><text>We've been fully remote since before it was fashionable and the thing that makes it work is boring: decisions don't count until they're written down somewhere searchable. Not said on a call, not agreed in a DM. It feels slow and bureaucratic for the first few months, and then one day a new hire answers her own question by finding a page from 2017.

Where I agree with you is juniors. We were bad at that for years, because someone who's stuck and embarrassed is invisible on Slack. What helped was a standing hour of pairing every day for the first six months, so asking for help isn't an event.</text></comment>
<comment kind="opinion"><author>retrofan</author><text>The Pentium 4 deserves a mention here. Thirty-odd pipeline stages, so every mispredict was a small tragedy. Kept my dorm room warm though.</text></comment>
<comment kind="opinion"><author>Neville</author><text>Bought the split keyboard on your recommendation. First week I typed like a drunk pigeon. Two months on, the wrist pain is mostly gone and I can no longer use anyone else's computer.</text></comment>
<comment kind="opinion"><author>Judith Kranz</author><text>As a chemist I appreciate that you didn't call entropy "disorder". That one word has caused more confusion in my classroom than all the equations together.</text></comment>
<comment kind="opinion"><author>M. Oduya</author><text>I run IT for a secondary school with 600 machines and a budget that wouldn't cover one of your build servers. Last summer we put Mint on the 180 desktops that can't take Windows 11. I braced for a riot. The students didn't notice, since everything they do is in a browser. The staff noticed exactly two things: the interactive whiteboard software, and one ancient Access database that turned out to run the entire music department.

So my advice to anybody trying it is to forget about the desktop and go looking for the Access database. There's always one, and the person who wrote it has always retired.</text></comment>
<comment kind="opinion"><author>Jasper</author><url>https://jasperveld.nl</url><text>The older I get, the more I value code that's easy to delete over code that's easy to extend. I've guessed the future wrong almost every time.</text></comment>
<comment kind="opinion"><author>Fiona Garrick</author><url>https://garrick.scot</url><text>The most useful thing a mentor ever told me was to keep a running file of what I did each week. Review season used to be a panic and now it's copy and paste.</text></comment>
<comment kind="opinion"><author>Bruce Lindqvist</author><text>We got hit by ransomware two years ago and I'd underline your point about testing restores three times in red. We had backups. They were good backups. What we didn't have was any idea that pulling 14 TB back from the offsite provider would take nine days at the speed they allowed, or that the password for the backup console was in a vault that ran on one of the encrypted servers.

We now keep a printed runbook in a safe, and twice a year somebody who didn't write it has to rebuild the domain from it on spare hardware. It fails in a new way each time, which is the point.</text></comment>
<comment kind="opinion"><author>nano_user</author><text>Twenty years as a professional sysadmin and I use nano. There, I said it.</text></comment>
<comment kind="opinion"><author>Constance</author><text>We turned on strict type checking one module at a time over a year. It found maybe five real bugs. The actual win was that people stopped being afraid to rename things.</text></comment>
<comment kind="opinion"><author>Xavier Lemaire</author><url>https://lemaire.engineering</url><text>I maintained a moderately popular open source package for six years and archived it last month, so this one landed. It was never the rude people who wore me down, they're easy to block. It was the nice ones, with a well-written issue and a reasonable need, whom I'd leave unanswered for eight months while feeling guilty every single day.

Total donations over that time came to about 340 euros. Two companies you have heard of sent me security questionnaires to fill in, with deadlines. Since archiving it I've started programming for fun again, in a private repo, and it's wonderful.</text></comment>
<comment kind="opinion"><author>Mick</author><text>Leaded solder, a decent iron and more flux than you think. I spent years believing I was bad at soldering when I just had a bad iron.</text></comment>
<comment kind="opinion"><author>Tamsin</author><url>https://tamsin.works</url><text>Moved a client from a React SPA to plain server-rendered pages last year. The only feedback from users was "the back button works now".</text></comment>
<comment kind="opinion"><author>Cliff</author><text>We had a server in 2003 that nobody could physically find. It answered pings and ran payroll. Turned up under a raised floor tile when we moved offices.</text></comment>
<comment kind="opinion"><author>Sunita Raman</author><url>https://sunitaraman.in</url><text>I left academia after two postdocs and the adjustment you describe is real. In research, being 90% sure means you have another year of work to do. In my first industry job I spent five weeks on a forecast and presented it with every caveat I could think of, and the director said, kindly, that he had needed it a month ago and would have been happy with up or down.

The skill that did transfer was being comfortable with not knowing things. Colleagues would panic at an unfamiliar codebase, and I'd think, well, at least this one was made by humans and somebody knows the answer. You can't say that about a protein.</text></comment>
<comment kind="opinion"><author>yak_shaver</author><text>Three weeks into NixOS. Everything is reproducible, including my confusion. I can't go back though, rolling back a bad upgrade from the boot menu is too good.</text></comment>
<comment kind="opinion"><author>Norbert</author><text>Java gets a lot of mockery but last week I ran a jar that I compiled in 2004 and it simply started. My Node project from last spring doesn't install.</text></comment>
<comment kind="opinion"><author>Lorna</author><url>https://lornabyte.net</url><text>Unpaid on-call was what finally made me leave. It's amazing how fast the flaky alerts got fixed at my next place, where every night page cost the company money.</text></comment>
<comment kind="opinion"><author>Casey</author><text>I use an LLM for boilerplate and tests and it's great for that. But I've noticed I don't remember code I didn't type, and debugging it a month later feels like reading a stranger's.</text></comment>
<comment kind="opinion"><author>Ewan Tait</author><text>A word in favour of the boring answer. We spent a quarter evaluating message brokers, with a scoring matrix and three proofs of concept. In the meantime an intern needed a job queue, didn't know there was a committee, and made a table with a status column and SKIP LOCKED. By the time we had picked a winner his table was handling every background job in the company.

That was four years ago. It peaks at about 300 jobs a second, it's backed up with everything else, and anybody can see what's stuck with a SELECT. The winning broker was never installed. We did hire the intern.</text></comment>
<comment kind="opinion"><author>Roland Pike</author><url>https://rolandpike.com</url><text>Delphi let me drag a grid onto a form, point it at a table and ship before lunch. That was 1997. I'm not sure what we've been doing since.</text></comment>
<comment kind="opinion"><author>Philippa Grant</author><text>I'm blind and have used a screen reader for twenty-five years, so thank you for telling people to try one before adding ARIA. The worst sites I deal with are not the ones where nobody thought about accessibility. Those are usually plain HTML and I can muddle through. The worst are where somebody cared, read half an article, and put role="menu" on everything.

If your readers do just one thing, let it be real headings in a sensible order. That's how I skim. And if they do two, a button should be a button. This comment form works nicely, by the way, although the error message isn't announced.</text></comment>
<comment kind="opinion"><author>Lenny</author><text>My homelab started as one Raspberry Pi for ad blocking. There is now a rack in the garage and my family files tickets when the TV doesn't work.</text></comment>
<comment kind="opinion"><author>Anonymous</author><text>Our "agile transformation" consisted of renaming the project managers and adding a daily meeting. The release schedule is still twice a year.</text></comment>
<comment kind="opinion"><author>Anselm Okoro</author><url>https://anselm.dev</url><text>I kept a tally of where our CI minutes went after reading this. Out of a 26 minute pipeline, the tests themselves took four. The rest was downloading the same dependencies three times, building a Docker image that was thrown away, and a sleep 300 that somebody added in 2020 with the commit message "try this".

Removing the sleep broke nothing. Caching got us to nine minutes. The interesting part is what happened to people's behaviour: pull requests got smaller almost at once, because it was no longer worth bundling five changes to avoid waiting five times. I hadn't expected a build fix to improve code review.</text></comment>
<comment kind="opinion"><author>Barry</author><text>Still running a 2012 laptop with an SSD and Xfce. It does everything I need except Teams, which I count as a feature.</text></comment>
<comment kind="opinion"><author>Ludmila Novak</author><text>About flaky tests: we had one that failed only between midnight and one in the morning, and only in summer. Nobody saw it for years because nobody pushed at that hour, until we hired a colleague in Vancouver. He spent his first month believing that he was breaking the build, and apologising in chat to a team that was asleep.

It compared a local date against a UTC date, of course. The same bug was in the production code, where it had been quietly giving a few customers one extra day of free trial since 2016. Since then I don't let anyone call a test flaky until they can tell me why it fails.</text></comment>
<comment kind="opinion"><author>Renata Kos</author><url>https://renatakos.si</url><text>Congratulations on ten years of the blog! I started reading as a student, when you were still writing about jQuery plugins, and now I send my own juniors here.</text></comment>
<comment kind="opinion"><author>Lowell Strand</author><url>https://lowellstrand.com</url><text>I used Vim for eighteen years and switched to an IDE last spring, and I feel like I should report from the other side. I'm not slower. That was the upsetting part. All those years of shaving keystrokes, and it turns out typing was never the bottleneck, it was finding out who calls this function and what happens if I change it. Yes, I know you can set all that up with a language server. I did, several times, and it broke about monthly.

I still use the keybindings, and still reach for the real thing on servers. But I've got my Sunday mornings back, which used to go on the config.</text></comment>
<comment kind="question"><author>tomh</author><text>Does the 5 year rule start over with each conversion?</text></comment>
<comment kind="question"><author>Nguyen Thi Hoa</author><text>Hello, I am in US on work visa and maybe go back in 4 years. Is still good to put money in 401k? My company match 3%. I worry I cannot take it out from Vietnam.</text></comment>
<comment kind="question"><author>Deb</author><text>coupon won't print for me, anyone else?</text></comment>
<comment kind="question"><author>Farida</author><text>My father has a whole life policy from 1988 and the agent is pushing him to swap it for an annuity. He's 79. Who do we go to for an opinion that isn't earning a commission on the answer?</text></comment>
<comment kind="question"><author>mike d</author><text>is that yield before or after fees</text></comment>
<comment kind="question"><author>A. Haddad</author><text>If I swapped ETH for another token and never cashed out to dollars, do I really owe tax on that? Please say no. There were about 200 swaps.</text></comment>
<comment kind="question"><author>Luis Ocampo</author><text>Will closing my oldest card hurt if I'm applying for a mortgage in June? It has a $95 annual fee and I never use it.</text></comment>
<comment kind="question"><author>Wanjiru Kamau</author><text>Do any of these transcription sites accept people from Kenya? The first two rejected me at the signup page. I type 70 wpm and have steady power most days.</text></comment>
<comment kind="question"><author>Tobias</author><text>Gilt das auch für thesaurierende ETFs? Bei der Vorabpauschale steige ich ehrlich gesagt jedes Jahr aufs Neue aus.</text></comment>
<comment kind="question"><author>Annette</author><text>Is the sale in store only or online too?</text></comment>
<comment kind="question"><author>SB</author><text>I have 11 of my 12 seed words, the last one got water damaged. Starts with "tr" I think. Am I cooked? (Not sending them to anyone so don't bother asking)</text></comment>
<comment kind="question"><author>Devontae</author><text>23, just got my first real job, 58k. I have 19k in student loans at 5.5% and $800 saved. Emergency fund first or loans first or Roth first? Every article says a different one and I end up doing none</text></comment>
<comment kind="question"><author>Marta</author><text>¿Y si la hipoteca es variable, conviene amortizar plazo o cuota?</text></comment>
<comment kind="question"><author>Pat</author><text>Can I freeze these before baking?</text></comment>
<comment kind="question"><author>Aigerim</author><text>What is "stick of butter" in grams please? In my country it comes in a brick. Also can I use kefir in place of buttermilk, we have it always at home.</text></comment>
<comment kind="question"><author>Travis</author><text>Landing in Lisbon at 6am with a toddler and can't check in until 3. Is there anywhere to leave bags near Rossio, and is the tram really that bad with a stroller?</text></comment>
<comment kind="question"><author>Charlene Boyd</author><text>Mine sank in the middle both times. I'm at 6,200 feet, could that be it? Baking powder is brand new and I didn't open the oven.</text></comment>
<comment kind="question"><author>kev</author><text>air fryer time and temp?</text></comment>
<comment kind="question"><author>Fatima Z.</author><text>My son is 2.5 and has maybe 15 words. We speak Arabic and French at home and everybody says it's only because of two languages. Did you wait or go straight to the speech therapist?</text></comment>
<comment kind="question"><author>Werner</author><text>Is the pass road open already in early May?</text></comment>
<comment kind="question"><author>GF Mama</author><text>Has anybody tried this with almond flour or a 1:1 blend? Daughter was just diagnosed celiac and this was her birthday cake every year, I really don't want to tell her no.</text></comment>
<comment kind="question"><author>Eunice Tan</author><text>The ingredients list says 2 eggs but the method never mentions them. Do they go in with the milk? Standing in my kitchen holding them right now</text></comment>
<comment kind="question"><author>Nan</author><text>What size pan did you use? Mine overflowed.</text></comment>
<comment kind="question"><author>João Pedro</author><text>Posso trocar o creme de leite por iogurte? Ou talha?</text></comment>
<comment kind="question"><author>Sipho Dlamini</author><text>Do you know if the visa on arrival applies to a South African passport? The embassy site says one thing and the airline says another, and I fly on the 12th.</text></comment>
<comment kind="question"><author>worried_in_ohio</author><text>Day 9 of Lexapro 10mg and my anxiety is worse than before I started. Is that normal? Doctor can't see me until the 20th. Just want to hear from someone who got through this part.</text></comment>
<comment kind="question"><author>Abdi</author><text>Can I do this program with only dumbbells?</text></comment>
<comment kind="question"><author>Tracy L</author><text>My 13 yr old beagle was just put on Vetmedin and furosemide. For those who've been through it, how long did you get? I know every dog's different. I just want some idea.</text></comment>
<comment kind="question"><author>Mrs. Chaudhry</author><text>My husband is taking atorvastatin 40 and having leg pains at night. Doctor says not related. Did anybody change to rosuvastatin and find it better? He is not a man who complains.</text></comment>
<comment kind="question"><author>ella</author><text>is it ok that my hamster sleeps in his food bowl</text></comment>
<comment kind="question"><author>Irene K.</author><text>Having my knee replaced on the 3rd. I live alone with 14 stairs. How soon were you able to manage yours, and did you really need the oxycodone or could you get by on Tylenol?</text></comment>
<comment kind="question"><author>Heike</author><text>Nimmt hier jemand Tamoxifen und hat auch solche Gelenkschmerzen? Morgens komme ich kaum die Treppe runter. Wird das irgendwann besser?</text></comment>
<comment kind="question"><author>Paul</author><text>Should the stretch be felt in the calf or behind the knee?</text></comment>
<comment kind="question"><author>Boon Keat</author><text>My cat vomit after eating only in the morning, evening is ok. Vet did blood test all normal. Is it she eats too fast? The slow bowl she just flips over.</text></comment>
<comment kind="question"><author>Kayla R</author><text>How much protein is that per serving?</text></comment>
<comment kind="question"><author>Lakshmi</author><text>Is it safe to take ibuprofen with Eliquis for just a day or two? My mother has a toothache and the leaflet is 4 pages of tiny print.</text></comment>
<comment kind="question"><author>Hugh</author><text>Any update on how Bruno's surgery went? Been thinking of him.</text></comment>
<comment kind="question"><author>Allie</author><text>What paint color is that on the door?</text></comment>
<comment kind="question"><author>Ahmed Saleh</author><text>I have Corolla 2014 with 190,000 km and the transmission oil was never changed. One mechanic says change it, other says now is too late and it will slip. Who is right?</text></comment>
<comment kind="question"><author>Doris</author><text>I am stuck on row 14. It says dc in next 3 then skip 2 but I end up with 58 stitches not 60. I have pulled it out four times. Is it me or the pattern? I am 84 and have crocheted since Eisenhower.</text></comment>
<comment kind="question"><author>newbie</author><text>Do I need to sand between coats?</text></comment>
<comment kind="question"><author>Oren</author><text>Replaced the flapper and the fill valve and the toilet STILL refills for 5 seconds every 20 minutes. I hear it in my dreams. What's left?</text></comment>
<comment kind="question"><author>Thandiwe</author><text>Would this work in clay soil with very hot summers? I'm outside Pretoria and lavender always dies on me in the rainy season, I think from wet feet.</text></comment>
<comment kind="question"><author>Raj</author><text>What's the torque spec on those caliper bolts?</text></comment>
<comment kind="question"><author>Gemma H</author><text>Am I allowed to sell bags made from this pattern at my school fair if I credit you? Only a handful, it's for the library fund.</text></comment>
<comment kind="question"><author>Mustafa Demir</author><text>There is white powder coming on my basement wall, only the bottom half meter. Is this mold? One company wants 14,000 for waterproofing and says I must decide this week.</text></comment>
<comment kind="question"><author>Lou Ann</author><text>Is it too late to plant garlic in zone 6?</text></comment>
<comment kind="question"><author>Benedikt</author><text>How is the concrete countertop after some years? All blogs show day one and nobody shows year three with red wine and children.</text></comment>
<comment kind="question"><author>Tanya</author><text>How many skeins for a size 2X? The chart stops at XL.</text></comment>
<comment kind="question"><author>Bao</author><text>Lemon tree indoors is dropping all leaves but still making flowers. South window, water once a week. Is it dying or just dramatic?</text></comment>
<comment kind="question"><author>Min-seo</author><text>I want to start Dostoevsky but there are so many translations and people fight about it. Which one is easiest for someone whose English is second language?</text></comment>
<comment kind="question"><author>curious</author><text>Source for the 40% figure?</text></comment>
<comment kind="question"><author>Carol Ann Petty</author><text>The man second from left in the mill photo may be my great grandfather, Elias Petty. Is there anything written on the back? We have no picture of him at all.</text></comment>
<comment kind="question"><author>Tyler</author><text>wait so was the sister dead the whole time??</text></comment>
<comment kind="question"><author>Pia Lindström</author><text>Honest question from abroad, why do you have to register to vote at all? The government already knows where you live when it wants the taxes.</text></comment>
<comment kind="question"><author>Dhruv</author><text>If there is no self then what exactly gets reborn? I have asked three teachers and got a candle, a river and a smile.</text></comment>
<comment kind="question"><author>Lisbeth</author><text>Do these need to be read in order?</text></comment>
<comment kind="question"><author>Matteo Ferri</author><text>But how did they feed such an army in winter? You say 80,000 men, with horses this is hundreds of tons every day. I suspect the chronicler added a zero.</text></comment>
<comment kind="question"><author>Hye-won Cho</author><text>Would you mind if I used this essay with my 11th grade class? We're doing a unit on propaganda and it's clearer than anything in the textbook.</text></comment>
<comment kind="question"><author>Otto</author><text>Is part 3 still coming? You left us at the gates of Vienna.</text></comment>
<comment kind="question"><author>Beatriz</author><text>Raised Catholic, marrying a Hindu in the spring, both mothers being very brave about it. For those who did two ceremonies, same day or separate? And what did you do once kids came?</text></comment>
<comment kind="question"><author>Cornelius</author><text>You say the Greek word is better rendered "trust" than "belief". Does that hold in James 2 as well? It would make the bit about the demons rather odd.</text></comment>
<comment kind="question"><author>leo</author><text>what tuning is this in? sounds like open D</text></comment>
<comment kind="question"><author>Kacper</author><text>Stuck on the second phase of this boss for three evenings. Level 62, strength build. Do I dodge toward him on the fire thing or am I just too old for these games</text></comment>
<comment kind="question"><author>Birgit</author><text>Which lens did you use for the kingfisher?</text></comment>
<comment kind="question"><author>Ade</author><text>In the diagram after 17...Nxe4, why can't White just take with the bishop? I've stared for ten minutes and I'm sure it's obvious.</text></comment>
<comment kind="question"><author>Noemí Salgado</author><text>My scans of Portra all come out greenish in the shadows. Is that underexposure or the lab? Same camera was fine with the last roll.</text></comment>
<comment kind="question"><author>hockeymom_mn</author><text>Is it crazy to say no to the travel team at age 8? Coach says he'll fall behind. It's $4,200 plus hotels and he mostly likes the snacks.</text></comment>
<comment kind="question"><author>Sam</author><text>Does it have couch co-op or online only?</text></comment>
<comment kind="question"><author>Rafael Souza</author><text>Alguém sabe se esse show foi gravado? Eu estava lá!</text></comment>
<comment kind="question"><author>Fantasy Phil</author><text>Half PPR, need a flex. Do I start the rookie against that secondary or play it safe? I'm 4-6 and the loser of our league has to spend 24 hours in a Waffle House.</text></comment>
<comment kind="question"><author>Maud</author><text>Do you sell prints of the foggy pier one? It's where my parents met and their 50th is in August.</text></comment>
<comment kind="question"><author>Winnie</author><text>Can you put oil over acrylic or is it the other way round?</text></comment>
<comment kind="question"><author>Tariq</author><text>Any chance of a left-handed version of these chord charts?</text></comment>
<comment kind="question"><author>Ravi</author><url>https://ravicooksbadly.wordpress.com</url><text>Mine’s gone purple. Is that the garlic? Still edible?</text></comment>
<comment kind="question"><author>Ewan</author><url>http://ewanrides.scot</url><text>What’s the widest tyre you can fit with mudguards on?</text></comment>
<comment kind="question"><author>Rakesh Pillai</author><text>Hi, thanks for the tutorial, but I get 404 on all pages except home after deploy. In localhost everything is working fine. Is there any setting I am missing? Please help</text></comment>
<comment kind="question"><author>Oluwaseun</author><text>Good day sir. Can I use this same method for ESP32 or it is only for Arduino Uno? My sensor is 5V and I am afraid to burn the board.</text></comment>
<comment kind="question"><author>Dale</author><text>Does this need a reboot of the domain controller or is gpupdate enough? Can't take it down during business hours.</text></comment>
<comment kind="question"><author>anon</author><text>what font is that in the terminal screenshots?</text></comment>
<comment kind="question"><author>yusuf</author><text>how can i change the sidebar color in this theme? i edit the scss file but nothing change. i am new in hugo sorry</text></comment>
<comment kind="question"><author>Chloe Bancroft</author><text>Is there a reason you went with a CTE rather than a subquery here? Is it purely readability or does the planner treat them differently?</text></comment>
<comment kind="question"><author>Giorgos</author><text>After the step 5 my raspberry does not boot anymore, only the red led is on. Is there a way to undo the fstab change from a windows pc?</text></comment>
<comment kind="question"><author>Marcus Oyelaran</author><text>Maybe a naive question, but if the salt is stored right next to the hash, what does it buy you? Whoever has one has the other.</text></comment>
<comment kind="question"><author>Lindsey</author><text>Any plans for a part 3? You mention you'd cover garbage collection next and I can't find it in the archive.</text></comment>
<comment kind="question"><author>Thanh Nguyen</author><text>Dear author, in my case the table have 80 million rows and ALTER is locking it more than one hour. Do you have some solution without downtime? We use MySQL 5.7. Thank you very much.</text></comment>
<comment kind="question"><author>Frank D</author><text>We are seeing the same symptoms but only on about a third of our laptops, all same model and same image. User logs in, gets a black screen with a cursor for two to three minutes, then the desktop comes up normally. Off the corporate network it's instant. Event log shows the profile service taking 140 seconds but not why.

I've tried the registry change from your post, cleared the cached profiles, and removed the AV agent from a test machine. No difference. Mapped drives all point at servers that exist. Is there some verbose logging I can turn on to see what it's actually waiting for? Running out of ideas and the helpdesk is running out of patience.</text></comment>
<comment kind="question"><author>Ali</author><text>source code please? the zip is empty</text></comment>
<comment kind="question"><author>Ivan</author><text>Why you use volatile here if the field is already inside synchronized block? It is not redundant?</text></comment>
<comment kind="question"><author>Hannah G</author><text>How do you handle drafts with this setup? I'd like to send someone a preview link without the post showing up in the feed or the sitemap.</text></comment>
<comment kind="question"><author>Fatima Zahra</author><text>Hello, I did exactly like you but the contact form send empty emails. The subject arrive but no body. I use shared hosting with PHP 7.4. What can be the problem?</text></comment>
<comment kind="question"><author>Russ</author><text>What's the battery life like with the deep sleep changes? I'm getting about nine days from an 18650 and was hoping for months.</text></comment>
<comment kind="question"><author>Budi Santoso</author><text>sir how to show related post by tag not by category? i try change the liquid code but result is blank. thanks before</text></comment>
<comment kind="question"><author>Nina</author><text>Will this work with the free plan or do I need to pay?</text></comment>
<comment kind="question"><author>Zsófia</author><text>I get lost between equations (4) and (5). Where does the factor of 2 come from? Is it because the matrix is symmetric?</text></comment>
<comment kind="question"><author>Abdul Rehman</author><text>I am final year student and I want to go in cyber security field. Should I do certifications first or try for helpdesk job? In my country there are very few junior positions. Your advice will be appreciated.</text></comment>
<comment kind="question"><author>Ayesha</author><url>https://ayeshacodes.netlify.app</url><text>Hi! I'm using your theme for my portfolio and I love it. Is it okay to remove the footer credit if I mention you on the about page instead?</text></comment>
<comment kind="question"><author>Terry Boyle</author><text>The option in your third screenshot is greyed out for me. Windows 11 Home. Is this a Pro only thing?</text></comment>
<comment kind="question"><author>Valentina Ríos</author><text>Hi, first of all sorry for my english. I have a dataframe with sales of 3 years, around 12 millions of rows, and I need the rolling average per store and per product. With your groupby + apply method it works perfect in a sample but with the full data it takes 50 minutes and sometimes the kernel dies. My laptop have 8 GB.

I tried to convert the columns to category like you say in other post and the memory is better but now the groupby is even more slow and returns many rows with NaN for combinations that don't exist. Is this normal? Should I learn polars or there is something obvious that I am doing bad?</text></comment>
<comment kind="question"><author>Becca</author><text>Where exactly does this snippet go? You say "add it to your config" but I have three files with config in the name.</text></comment>
<comment kind="question"><author>Gary W.</author><text>Has anyone tried this on a Synology? I don't want to brick the thing with all the family photos on it.</text></comment>
<comment kind="question"><author>Miguel</author><text>Is this still the recommended way in .NET 8? There's no Startup.cs in my project and I can't tell where ConfigureServices went.</text></comment>
<comment kind="question"><author>hassan</author><text>not working for me, the button do nothing when click. no error in console</text></comment>
<comment kind="question"><author>Lim Kai Wen</author><text>May I know which oscilloscope you are using? Looking for a first one and not sure whether 2 channels is enough for debugging SPI.</text></comment>
<comment kind="question"><author>Nguyen Van Duc</author><text>Hi admin, I follow your guide to install docker on CentOS but when I run hello-world it say permission denied on the socket. With sudo is ok. How to run without sudo?</text></comment>
<comment kind="question"><author>Joel</author><text>Curious how this behaves with a few thousand posts. My build is at four minutes and most of it seems to be the tag pages.</text></comment>
<comment kind="question"><author>Denise Albright</author><text>I'm hoping someone still reads these. My late husband built our business website with this generator and I need to change the opening hours and phone number. I have his laptop and I found the folder with the .md files, and I can see the old hours in one of them. I changed it and saved but the real website still shows the old ones.

I gather from your article that I need to "build" and "push" but I don't know where to type that or whether I can break something by trying. There is a file called deploy.sh if that helps. I'm 67 and reasonably good at following instructions if they're written out plainly.</text></comment>
<comment kind="question"><author>Erik S</author><text>Why 4.7k for the pull-ups? I see anything from 1k to 10k in other people's designs and nobody ever says how they picked it.</text></comment>
<comment kind="question"><author>Sunil</author><text>Can you share the github link of this project?</text></comment>
<comment kind="question"><author>Rania</author><text>Does the theme support right-to-left languages? I want to write in Arabic and English both, and the menu goes in wrong side when I set dir to rtl.</text></comment>
<comment kind="question"><author>Mustafa Demir</author><text>In production we have 3 instance behind load balancer. In this case the in-memory cache will be different for each one, no? How you invalidate all of them without Redis?</text></comment>
<comment kind="question"><author>carl</author><text>is there a way to do this without jquery? don't want to pull in the whole library for one accordion</text></comment>
<comment kind="question"><author>Prakash Thapa</author><text>Hello, nice tutorial. But my cron job is not running. When I run script manually it works. I already gave execute permission. Where can I see the error log?</text></comment>
<comment kind="question"><author>Tanya</author><text>Total beginner here. What does the $ at the start of each line mean? When I type it I get command not found.</text></comment>
<comment kind="question"><author>Curtis</author><text>What happens if the process dies between writing to the outbox and marking the row as sent? Don't you end up publishing the message twice?</text></comment>
<comment kind="question"><author>Dariusz</author><text>Any chance for an update for Angular 17? Half of these imports don't exist anymore.</text></comment>
<comment kind="question"><author>Halima</author><text>Please, after I add the sitemap how long before google shows my pages? It's been two weeks and Search Console says discovered but not indexed. Did I do something wrong?</text></comment>
<comment kind="question"><author>Alistair Crewe</author><text>Thanks for a thorough piece. I'm trying to apply it to a system where each customer has their own schema, about 1,400 of them in one Postgres cluster, and I'm not sure the advice carries over. Autovacuum seems to spend its life visiting tiny tables that haven't changed while the three big tenants bloat. pg_dump takes twenty minutes before it writes a single row.

Would you raise the number of workers, or set per-table thresholds on the big ones, or is this the point where you'd admit the design was a mistake and move to a tenant_id column? I inherited it, so you won't hurt my feelings.</text></comment>
<comment kind="question"><author>Polly</author><text>Does the order of the plugins matter?</text></comment>
<comment kind="question"><author>Jhon Fredy</author><text>Hi friend, excelent tutorial. I have a doubt, is possible connect two databases in the same project? One is SQL Server and other is Oracle. Regards from Colombia.</text></comment>
<comment kind="question"><author>Ingrid</author><text>Could you say a bit more about why the series converges at all? You call it obvious, and I've been looking at it for twenty minutes.</text></comment>
<comment kind="question"><author>Moses Kamau</author><text>Hi, I have deployed successfully but the static files are not loading, the admin page has no CSS. I have run collectstatic. DEBUG is False. Kindly assist.</text></comment>
<comment kind="question"><author>Wojtek</author><text>What about licence? Can I use this snippet in commercial project or I need to ask?</text></comment>
<comment kind="question"><author>Samir Bouzid</author><text>Hello, I have a strange problem since I follow this guide. The VPN connects, I can ping all the machines in my home network by IP, and ssh works also. But when I open a web page of my NAS it loads the title and after it stays blank forever. Small pages are working. On the wifi of my office everything is fine, it happens only with 4G from my phone hotspot.

I already checked firewall (disabled for test), DNS, and I regenerated the keys two times. The server is a Raspberry Pi 4 behind the box of my provider. Somebody has an idea where I should look? I don't understand how a network can work only for small things.</text></comment>
<comment kind="question"><author>Rowan</author><text>How are you measuring the latency here, at the client or the load balancer? And is that the mean or p99? The axis doesn't say.</text></comment>
<comment kind="question"><author>jayden</author><text>will this work on a chromebook? its for school</text></comment>
<comment kind="question"><author>Andrei P.</author><text>Is there any performance penalty for using reflection like this on every request? Or does the runtime cache it somewhere?</text></comment>
<comment kind="question"><author>Marlene</author><text>If I turn on two factor and then lose my phone, am I locked out for good? That's the thing that has always stopped me.</text></comment>
<comment kind="question"><author>Kiran Babu</author><text>I have one requirement where the excel file is having multiple sheets and each sheet should go to different table. Can we achieve this with your approach? Please provide sample if possible.</text></comment>
<comment kind="question"><author>Dwayne Hicks</author><text>Long time reader, first question. I was promoted to lead six weeks ago over a teammate who has been here longer and also applied. He's polite, does his tickets, and has completely stopped offering opinions. He used to be the one who caught the design problems. In our one-on-ones he says everything is fine and looks at the clock.

Your article says to name the awkwardness directly, but I worry it will sound like I'm rubbing it in. Do I give it more time? I honestly think he'd have been as good at the job as me and I don't want to lose him. Has anyone here been on his side of this?</text></comment>
<comment kind="question"><author>Yosef</author><text>Why not simply use a hash map here? With only a few thousand keys the trie seems like a lot of code for no gain, unless I'm missing something.</text></comment>
<comment kind="question"><author>Ece</author><text>Hi, is it normal that the regulator gets too hot to touch? Input is 12V and I am only driving a small servo and the board.</text></comment>
<comment kind="question"><author>Marcelo Tavares</author><text>Hi! Very good post. I only don't understand where the variable "ctx" comes from in the third example. Is it global or I need to import from somewhere?</text></comment>
<comment kind="question"><author>Glenn</author><text>Will I lose my data if I convert the disk from MBR to GPT this way? The article says no but the tool shows a scary warning.</text></comment>
<comment kind="question"><author>nobita</author><text>why my output is different from yours? i get 0.30000000000000004</text></comment>
<comment kind="question"><author>Grace Wanjiru</author><text>Thanks for this. Is there a way to paginate the category pages as well? The plugin only seems to work on the main index.</text></comment>
<comment kind="question"><author>Paul R</author><text>We have around 200 users on roaming profiles. Would you still go this route today, or is it time to give in and move everything to OneDrive?</text></comment>
<comment kind="question"><author>Ronaldo</author><text>hello, the script work but stop after 100 results. how i get all? i think is something with the page token but i dont know where to put</text></comment>
<comment kind="question"><author>Keisha Monroe</author><text>This is probably outside the scope of the post but I'll try. I volunteer for a small animal rescue and we track everything in one shared spreadsheet: animals, fosters, vet visits, donations. It's at 30 tabs and somebody sorts a single column by accident about once a month, which scrambles the lot.

After reading your intro to databases I can see we need proper tables. What I can't judge is what happens when I'm not around, because I'm the only one who would understand it. Is a real database irresponsible for a group like ours? Would you pick one of the hosted no-code things instead, even with the monthly fee?</text></comment>
<comment kind="question"><author>Sana</author><text>Can you please make a video on this? I am not able to understand recursion from text, especially the part when function returns back.</text></comment>
<comment kind="question"><author>Trevor Nash</author><text>Did you ever work out why the second run is slower than the first? I'd have expected warm caches to make it the other way round. Thermal throttling?</text></comment>
<comment kind="question"><author>Hossein</author><text>Hi. I cannot download the package because it is blocked in my country. Is there a way for offline install? I have the whl file from a friend but it asks for other dependencies.</text></comment>
<comment kind="question"><author>Bea K</author><text>Which colorscheme is that?</text></comment>
<comment kind="question"><author>Volodymyr</author><text>Good afternoon. We try to repeat your setup with two nodes and floating IP. Failover works when I stop the service by hands, the second node takes address in 2-3 seconds. But when I pull network cable from the first node and after return it, both nodes think they are master and we have duplicated writes for about a minute.

I read that for this need a third node for quorum, but management gives budget only for two servers. Can the third be something very small, like old office PC or cheap VPS in other city? And how critical is latency to it? Thank you in advance, your blog helped us already many times.</text></comment>
<comment kind="question"><author>Amy Chu</author><text>Do you have a book you'd recommend for going deeper on this? Ideally one with exercises, and that doesn't assume I remember linear algebra.</text></comment>
<comment kind="question"><author>Bilal Ahmed</author><text>Thanks for article but in my case Visual Studio is not showing this template. I have installed 2022 community edition. Which workload I need to select?</text></comment>
<comment kind="question"><author>Leah</author><text>How do you deal with images in this workflow? Committing them to the repo feels wrong, mine is already 2 GB and cloning takes forever.</text></comment>
<comment kind="question"><author>Dilnoza</author><text>Hello! I want to ask, for junior frontend is it necessary to know algorithms? I am learning 8 months and in every interview they ask only leetcode, never CSS.</text></comment>
<comment kind="question"><author>Earl</author><text>Can I substitute a 2N3904 for the BC547? It's all I have in the drawer.</text></comment>
<comment kind="question"><author>Rodrigo Paz</author><text>Hi, great series. I have implemented the refresh token like in part 4 and it works, but I have a problem when the user has many tabs open. The access token expires, all the tabs try to refresh in the same moment, the first one wins and rotates the token, and the others send the old one. Then the server thinks it is stolen and closes the session, like you designed.

So my users with 5 tabs are logged out every 15 minutes and they are not happy. I thought about a grace period of some seconds for the old token, but doesn't this defeat the purpose of the rotation? How do you solve it in real projects?</text></comment>
<comment kind="question"><author>Mei Lin</author><text>The math formulas show as raw dollar signs and backslashes for me on this page. Is it my ad blocker or did the MathJax CDN move again?</text></comment>
<comment kind="question"><author>Ugo</author><text>I have followed everything but my emails still go in spam folder of Gmail. SPF pass, DKIM pass, DMARC pass. Can it be the reputation of the IP of my VPS?</text></comment>
<comment kind="question"><author>Nikhil</author><text>what is the time complexity of second approach?</text></comment>
<comment kind="question"><author>Courtney</author><text>Is it safe to delete the WinSxS folder? It's taking 19 GB and my C drive is full. Half the internet says yes and the other half says I'll destroy my PC.</text></comment>
<comment kind="question"><author>Efua</author><text>When you say "restart the service", which one do you mean? I restarted nginx and nothing changed. Should it be php-fpm?</text></comment>
<comment kind="question"><author>Lorraine Beck</author><text>I teach high school statistics and I've never been able to convince a class about the Monty Hall problem. I've tried the hundred doors version, I've tried the tree diagram, and we've played it with paper cups and tallied the results on the board. They accept that switching wins, but you can see that they think it's a trick.

Your version where the host doesn't know where the car is was new to me, and I suspect it's the missing piece, since it shows what his knowledge is contributing. Would you mind if I turned it into a worksheet? And is the simulation something that would run on school iPads?</text></comment>
<comment kind="question"><author>Juma</author><text>Please help, after changing the ssh port I am locked out of my server. I forgot to open it in firewall. Is there any way or I must reinstall?</text></comment>
<comment kind="question"><author>Stuart</author><text>How long did the whole migration take in the end, and knowing what you know now would you do it again?</text></comment>
<comment kind="question"><author>Kamal</author><text>how to uninstall it completely? i want to start again from zero</text></comment>
<comment kind="question"><author>Whitney</author><url>https://whitneyplots.com</url><text>Love the charts in this post. Are they matplotlib with a custom style, and if so would you share it? Mine always look like they came from a 1998 lab report.</text></comment>
<comment kind="question"><author>Nargiza</author><url>https://nargiza.uz</url><text>Hello and thank you for the blog, I read it with dictionary but it is worth. I have question about career. I work 4 years as manual tester and I learned Python by myself, I wrote around 300 automatic tests for our product and small tool for generating test data which all the team uses. But my title is still manual QA and when I apply for developer positions they reject without interview.

Should I write in CV the title which I really have, or the work which I really do? I don't want to lie. And is it better try to move inside my company first, even if the salary will stay almost same?</text></comment>
<comment kind="recommendation"><author>Kiersten</author><text>YNAB is the only budgeting app that ever stuck for me. I grumble every year when it renews and then I pay it because we haven't had an overdraft since 2019.</text></comment>
<comment kind="recommendation"><author>Yvette M</author><text>Another vote for credit unions. Mine beat the dealer's financing by two full points and an actual person named Carol answers the phone.</text></comment>
<comment kind="recommendation"><author>Dmitri</author><text>I use Wise for sending money to my mother since three years. Bank was taking almost 30 euro each time with the bad exchange rate, now it is about 4. Only once they froze for two days to check documents.</text></comment>
<comment kind="recommendation"><author>Big Earl</author><text>Darn Tough socks. Yes $25 a pair hurts. I'm a mail carrier and I have worn through two pair in six years and they replaced both no questions. Cheapest socks I ever bought.</text></comment>
<comment kind="recommendation"><author>Tamsin</author><url>https://tamsinwrites.co.uk</url><text>Vinted has been brilliant for kids' clothes. I buy a bundle, he wears it for five months, I sell it on for about the same. Basically renting trousers.</text></comment>
<comment kind="recommendation"><author>lindsey</author><text>Libby app!! Haven't paid for an audiobook in years.</text></comment>
<comment kind="recommendation"><author>Joanie</author><text>I resisted the Instant Pot for years and now I own two. Dried beans to dinner in under an hour with no soaking!! Get a spare sealing ring though unless you like your yogurt chili scented.</text></comment>
<comment kind="recommendation"><author>Gil</author><text>Osprey Farpoint 40, nine years, thirty-odd countries, never once gate checked. A buckle broke in Peru and they mailed me a new one free. I'd marry it.</text></comment>
<comment kind="recommendation"><author>Mallory P</author><text>The NoseFrida is disgusting in concept and I give one at every baby shower. They look at me funny and then four months later I get a thank you text at 2am.</text></comment>
<comment kind="recommendation"><author>Olly</author><text>Get a Thermapen, seriously. I overcooked chicken for 20 years out of fear and didn't know it. Best money I ever spent in the kitchen and they do sales on the ugly colours.</text></comment>
<comment kind="recommendation"><author>Kirsty W</author><text><![CDATA[We stayed at the little B&B you mention by the harbour and can't praise it enough. Morag dried our boots on the Aga & sent us off with cake. Ask for the back room, the gulls start at five.]]></text></comment>
<comment kind="recommendation"><author>Aoife</author><text>Can't say enough good things about our Yoto player. No screen, she works it herself, and I get twenty minutes to drink tea while it's hot. The cards add up so get the blank ones and record granny reading.</text></comment>
<comment kind="recommendation"><author>Hannah Voss</author><text>The Freedom harness with the front clip changed our walks overnight. I've got a 70 lb lab mix and a bad shoulder and I can now hold a coffee. Wish I'd bought it before the other four.</text></comment>
<comment kind="recommendation"><author>Bill Tran</author><text>Hated my CPAP until I switched to the ResMed P10 nasal pillows. Weighs nothing, I can sleep on my side, and my wife has moved back in from the guest room. If you gave up on the big mask give it one more shot.</text></comment>
<comment kind="recommendation"><author>Gunnar</author><text>Concept2 rower, bought used in 2012, eleven million metres on it and I have only oiled the chain. It is the one piece of fitness equipment in this house that never became a clothes hanger.</text></comment>
<comment kind="recommendation"><author>Trudy</author><text>Vanicream is the only thing my son's eczema tolerates and we have tried the entire aisle. Big tub with the pump, right out of the bath while he's still damp. No smell, no sting, no screaming!</text></comment>
<comment kind="recommendation"><author>Oksana</author><text>After three vacuums died of golden retriever I bought a ChomChom roller for the sofa and it's stupid how well it works. No refills, no batteries. I have made guests watch me use it.</text></comment>
<comment kind="recommendation"><author>Ivo</author><url>https://ivoruns.cz</url><text>For wide feet I can really recommend Altra or Topo. I was losing toenails every autumn in Nike and thought this is normal part of the sport. Change slowly, the calves will protest.</text></comment>
<comment kind="recommendation"><author>Lorraine</author><text>My Felco 2 pruners were a wedding present in 1991 and have outlasted the marriage. New blade every few years, and they once spent a winter in the compost heap. Worth every penny.</text></comment>
<comment kind="recommendation"><author>Stan P.</author><text>Knipex pliers wrench. Thought the price was a joke until I used my buddy's. Doesn't chew up chrome fittings and I haven't touched a crescent wrench since. Get the 10 inch.</text></comment>
<comment kind="recommendation"><author>Mirjam</author><text>I bought ChiaoGoo needles after reading the comments here and oh my. The cable doesn't curl!! Ten years I was fighting with cheap ones and boiling them in the kettle. Thank you all.</text></comment>
<comment kind="recommendation"><author>Anders Holm</author><text>Michelin CrossClimates have been excellent on our Golf. Quiet, great in rain, got us up the ski road past two stuck SUVs. Lost maybe 2 mpg. On my second set now.</text></comment>
<comment kind="recommendation"><author>Charity</author><text>Bar Keepers Friend took off rust stains I'd been staring at for six years. Two dollars!! I went around the house looking for more things to scrub.</text></comment>
<comment kind="recommendation"><author>Renaud</author><text>The little NOCO jump pack has lived in my glovebox three years and rescued me twice and strangers five times. Bought one for each of my kids. Just remember to top it up in the fall.</text></comment>
<comment kind="recommendation"><author>Nadine</author><text>If you liked this get the audiobook of Project Hail Mary, the narrator is phenomenal. I sat in my driveway for 40 minutes with ice cream melting in the trunk. Go in knowing nothing!</text></comment>
<comment kind="recommendation"><author>Wilhelmina</author><text>I adore my Kobo. Library books go straight onto it, it has actual buttons, and with the font cranked up I'm reading again after cataracts. I was the biggest paper snob you ever met.</text></comment>
<comment kind="recommendation"><author>Gaspard</author><text>The Fall of Civilizations podcast episode on the Sumerians is the best thing I've ever listened to, and it's free. Nearly three hours and I was sorry when it ended. Got me through painting a whole stairwell.</text></comment>
<comment kind="recommendation"><author>Tilly</author><text>Leuchtturm notebook and a Lamy Safari got me journaling again after ten years. Numbered pages! An index! It's ridiculous how much difference a pen that you like makes.</text></comment>
<comment kind="recommendation"><author>Desmond Achterley</author><text>Picked up a used Fuji X-T2 with the 35mm f2 for less than a phone and I've shot more in three months than in five years with the big Nikon. It's the dials. I just want to pick it up.</text></comment>
<comment kind="recommendation"><author>bassface</author><text>Get proper musician's earplugs, kids. I've had Etymotics on my keyring for years, twenty bucks and the band still sounds like the band. Wish I'd had them before the permanent B flat in my left ear.</text></comment>
<comment kind="recommendation"><author>Anouk</author><text>Switching to Arches cotton paper did more for my watercolours than three courses. I'd been blaming myself for what was really cheap paper. Buy full sheets and tear them, it's much less per painting.</text></comment>
<comment kind="recommendation"><author>Callum Reid</author><text>JustinGuitar's beginner course is free and better than the lessons I paid £30 a week for. https://www.justinguitar.com Eight months in and I can get through a whole song while people recognise it.</text></comment>
<comment kind="recommendation"><author>Petra Novak</author><text>Outer Wilds is the best game I have ever played and I can't tell you one thing about it without ruining it. It's on sale this week. Please somebody buy it so I have a person to talk to.</text></comment>
<comment kind="recommendation"><author>Josie Tarrant</author><url>https://josietarrant.co.uk</url><text>Can’t recommend a heated airer enough, we’ve got the three tier Lakeland one. Chuck a fitted sheet over the top and it’s all dry by morning. The cat thinks we bought it for her.</text></comment>
<comment kind="remark"><author>J</author><text>Neat.</text></comment>
<comment kind="remark"><author>zed</author><text>+1</text></comment>
<comment kind="remark"><author>Anonymous</author><text>wow</text></comment>
<comment kind="remark"><author>tk</author><text>Cursed. I love it.</text></comment>
<comment kind="remark"><author>Ben</author><text>Subscribed!</text></comment>
<comment kind="remark"><author>Gus</author><text>Yikes.</text></comment>
<comment kind="remark"><author>Kim</author><text>TIL</text></comment>
<comment kind="remark"><author>Vic</author><text>Mind blown</text></comment>
<comment kind="remark"><author>nn</author><text>source?</text></comment>
<comment kind="remark"><author>E.</author><text>Beautiful proof.</text></comment>
<comment kind="remark"><author>Anonymous</author><text>this aged well</text></comment>
<comment kind="remark"><author>Oz</author><text>Nope.</text></comment>
<comment kind="remark"><author>pj</author><text>lol same</text></comment>
<comment kind="remark"><author>Ida</author><text>Fascinating!</text></comment>
<comment kind="remark"><author>Q</author><text>Agreed.</text></comment>
<comment kind="remark"><author>Anonymous</author><text>👍</text></comment>
<comment kind="remark"><author>dv</author><text>RIP my evening</text></comment>
<comment kind="remark"><author>Raj</author><text>Nice trick</text></comment>
<comment kind="reply"><author>dividend_dan</author><url>https://slowdripincome.blogspot.com</url><text>@Prakash fair, but he does say further down that he'd go back to part time work in a bad stretch. Even 12k a year changes the picture a lot.</text></comment>
<comment kind="reply"><author>couponmomof4</author><text>Deb try changing the zip code, it showed up for me after that. Limit is 2 prints. My CVS was cleaned out of the Tide by 9am Sunday but they gave me a raincheck</text></comment>
<comment kind="reply"><author>retired actuary</author><text>Farida, look for an hourly fee-only planner, there is a directory at https://www.napfa.org/find-an-advisor . And ask the insurer for an in-force illustration before he signs anything at all.</text></comment>
<comment kind="reply"><author>Sal</author><text>Gus, her dad drove a bus. It's in the second paragraph.</text></comment>
<comment kind="reply"><author>Joyce Lim</author><text>Sorry, yes, each one counts. https://www.irs.gov/filing/digital-assets</text></comment>
<comment kind="reply"><author>KT</author><text>Ask them to downgrade it to the no fee version instead.</text></comment>
<comment kind="reply"><author>Mei</author><url>https://meisaves.tumblr.com</url><text>Shondra thank you for writing all that out. I have a consultation on Monday and I've been too ashamed to tell anybody.</text></comment>
<comment kind="reply"><author>Rob W.</author><text>No, a raise can't lower your take home by moving you up a bracket. Only the dollars above the line get the higher rate. Your coworker has been turning down overtime for nothing.</text></comment>
<comment kind="reply"><author>Jan P</author><text>Thanks Rob, that finally made it click.</text></comment>
<comment kind="reply"><author>oldtimer</author><text>Devontae - get any employer match, then save up one month of expenses, then go after the loans. But honestly any order beats none. You're asking at 23, you'll be fine.</text></comment>
<comment kind="reply"><author>Suzanne T.</author><text>Pat, yes, I freeze them on a tray and then bag them. Bake straight from frozen and add 3 or 4 minutes. They actually spread less that way.</text></comment>
<comment kind="reply"><author>breadhead</author><text>113g, and kefir works great. I keep this chart bookmarked for American recipes: https://www.kingarthurbaking.com/learn/ingredient-weight-chart</text></comment>
<comment kind="reply"><author>Inês Carvalho</author><url>https://inesanda.pt</url><text>Travis there are lockers inside the station. Forget the 28 with a stroller, really. Take a taxi to Jardim da Estrela, it has playground, ducks and coffee.</text></comment>
<comment kind="reply"><author>Amber</author><text>Fed is fed, Linda. Leave her alone.</text></comment>
<comment kind="reply"><author>Caitlin, SLP</author><text>Fatima, two languages don't cause delays, so I'd get the evaluation and a hearing test now. Keep speaking both! Milestones are here if it helps https://www.asha.org/public/developmental-milestones/</text></comment>
<comment kind="reply"><author>Neil Ashworth</author><text>A pinch of bicarb does speed it up, Carol, but then you have onion-flavoured wallpaper paste. I stand by forty-five.</text></comment>
<comment kind="reply"><author>Tom's mum</author><text>To the lady above whose son bites at nursery: mine did too, I used to dread pickup. He's now 19, a vegetarian, and very gentle. It passes.</text></comment>
<comment kind="reply"><author>Bea</author><text>Lew my dad says the same and I have a therapist, so.</text></comment>
<comment kind="reply"><author>Minh</author><text>@Eunice they go in after the butter cools. The older version of the post still has that step: https://web.archive.org/web/2019/https://butterandbramble.com/custard-cake/ Hope you've put them down by now</text></comment>
<comment kind="reply"><author>Charlene Boyd</author><text>Update: cut the leavening by a third and it rose! Thanks all.</text></comment>
<comment kind="reply"><author>Sunniva</author><text>It was like that for me, week two was the bottom and by week five I noticed I was humming. But do ring the nurse line and tell them, you don't have to wait for the appointment, especially if your thoughts get dark.</text></comment>
<comment kind="reply"><author>Anneke de Wit</author><text>Walter, I am so sorry. I bought his favourite biscuits for two years and I don't even like them. You pour as many cups as you need to.</text></comment>
<comment kind="reply"><author>Mo</author><text>Tracy, we got 19 good months with our cavalier on those two. Count his breaths when he's asleep and write it down, that's how we knew when to ring the vet. Give him a scratch from me.</text></comment>
<comment kind="reply"><author>Two New Knees</author><text>Irene they won't send you home until you can do stairs, up with the good leg and down with the bad. I needed the strong stuff about ten days, mostly for PT and at night. Don't be a hero, because if it hurts too much to bend it you won't do the exercises and the exercises are the whole thing. Ask them what to take for constipation BEFORE you need it.

Borrow an ice machine if you can. Get a bag that hangs on the walker, since you can't carry so much as a sandwich. Do try to have someone stay the first four or five nights. Week three you'll be sure you made a terrible mistake, and around month four you'll realize you went a whole day and never thought about it.</text></comment>
<comment kind="reply"><author>Kwabena</author><url>https://onedrymorning.org</url><text>D, that is huge. Well done. Go get yourself some cake.</text></comment>
<comment kind="reply"><author>Bex</author><text>Same here, thought I was the only one!</text></comment>
<comment kind="reply"><author>Sheila</author><text>No I will not "be kind", the dog didn't get a choice.</text></comment>
<comment kind="reply"><author>Owen (pharmacist)</author><text>Lakshmi, please don't, together they raise the bleeding risk. Paracetamol is the usual choice, and ring her own pharmacy to check. The dentist needs to know she's on it too. https://www.nhs.uk/medicines/apixaban/</text></comment>
<comment kind="reply"><author>wrenchwench</author><text>Ahmed, do a plain drain and fill with the Toyota fluid, no power flush. If it slips after that it was already on its way out.</text></comment>
<comment kind="reply"><author>hookedonyarn</author><text>Not you Doris! There's a mistake, the corrected row is in the notes here https://www.ravelry.com/patterns/library/harbor-fog-shawl-3 You need an increase at each end.</text></comment>
<comment kind="reply"><author>plumber's wife</author><text>He says check the little hose isn't shoved down the overflow tube.</text></comment>
<comment kind="reply"><author>Oren</author><text>IT WAS THE HOSE. Please thank your husband.</text></comment>
<comment kind="reply"><author>Tess</author><text>Roy is right. Spent my whole summer ripping that stuff out.</text></comment>
<comment kind="reply"><author>Glenda R.</author><text>Mustafa that sounds like just salts, see https://en.wikipedia.org/wiki/Efflorescence . Clean your gutters and extend the downspouts first. Anybody who says decide this week, the answer is no.</text></comment>
<comment kind="reply"><author>Dwight S.</author><url>http://dwightsworkbench.com</url><text>Benedikt, year five here. One hairline crack by the sink and a lemon shaped mark that will outlive me. I call it patina, my wife calls it quartz next time.</text></comment>
<comment kind="reply"><author>Fitz</author><text>That's a carpenter bee, not a bumble. Shiny bum is the giveaway. You can compare photos on https://www.inaturalist.org/taxa/Xylocopa if you want to be sure before plugging any holes.</text></comment>
<comment kind="reply"><author>Val</author><text>Not too late Lou Ann, if you can dig it you can plant it.</text></comment>
<comment kind="reply"><author>Lev</author><text>Min-seo, I'd go with Michael Katz or Oliver Ready. Garnett is older but free if you want to sample first: https://www.gutenberg.org/ebooks/2554 Keep a list of the names, everybody has three.</text></comment>
<comment kind="reply"><author>Hal Jorgensen</author><text>It's from table 3 here, though it's households and not individuals, which rather weakens his point: https://www.census.gov/library/publications/2023/demo/income-tables.html</text></comment>
<comment kind="reply"><author>Marguerite</author><text>That's just changing the subject and calling it a solution.</text></comment>
<comment kind="reply"><author>Odessa</author><text>Tyler, SPOILERS, good grief. But no, reread the lighthouse chapter and watch who actually answers her when she speaks.</text></comment>
<comment kind="reply"><author>Hal Jorgensen</author><text>You're right, I misread the column. Withdrawn.</text></comment>
<comment kind="reply"><author>Ook</author><text>Not really, and don't begin with the first two. Guards! Guards! is the usual way in. There's a chart of the sub-series at https://wiki.lspace.org/Reading_Order</text></comment>
<comment kind="reply"><author>Baz</author><text>Call me a cynic all you like Janet, I notice you didn't say wrong.</text></comment>
<comment kind="reply"><author>Annis</author><url>https://annisatthedesk.wordpress.com</url><text>Dwayne, I'm a librarian and I am printing this for the staff room.</text></comment>
<comment kind="reply"><author>Moderate Mo</author><text>Can we go one thread without somebody bringing up Hitler? The post is about bike lanes.</text></comment>
<comment kind="reply"><author>Ivy</author><text>Well said, Katrin. I'd read a whole book of this.</text></comment>
<comment kind="reply"><author>nitwit</author><text>He's getting 4 to 1, he only has to be good 20%. Call.</text></comment>
<comment kind="reply"><author>Gaz</author><text>Respect for posting that. For anyone in the UK, https://www.gamstop.co.uk blocks you from all the licensed sites in one go. Three years for me in May.</text></comment>
<comment kind="reply"><author>patzer1400</author><text>Ade, then Qh4 hits h2 and the bishop at once. I put the line in a study so you can click through it https://lichess.org/study/k4Rw9TzB</text></comment>
<comment kind="reply"><author>Kacper</author><text>GOT HIM. Rolling left was the answer. Hands are shaking</text></comment>
<comment kind="reply"><author>darkroom_dave</author><text>Noemí, look at the negatives. If they're thin it's exposure and your meter battery is probably going. Examples of each fault here: https://www.ilfordphoto.com/common-processing-problems/</text></comment>
<comment kind="reply"><author>Tre</author><text>Start the rookie. Also bring a phone charger to the Waffle House.</text></comment>
<comment kind="reply"><author>Lamar Jefferson</author><text>@Kev I did watch him play, I'm 61. I had season tickets. Try again without the "you kids" and maybe address the point.</text></comment>
<comment kind="reply"><author>Midge</author><text>Oil over acrylic is fine, Winnie. Never the reverse.</text></comment>
<comment kind="reply"><author>Wynn</author><url>https://wynnwhittles.com</url><text>@Carla it’s basswood, not pine. Much kinder to beginners.</text></comment>
<comment kind="reply"><author>Anya K.</author><url>https://anyaknits.net</url><text>Oh that’s a relief, thank you. I’ll block it and see.</text></comment>
<comment kind="reply"><author>Callum Reid</author><text>@minh it isn't bundled with Ruby any more. Run bundle add webrick once and try again.</text></comment>
<comment kind="reply"><author>kestrel</author><text><![CDATA[> indexes are basically free

Not on a table taking 20k inserts a second they aren't. We dropped five unused ones and write latency halved.]]></text></comment>
<comment kind="reply"><author>Ines Carvalho</author><url>https://inescarvalho.pt</url><text>@Dale no reboot needed. The clients do have to log off and on again, since it's a user policy and folder redirection only applies at logon.</text></comment>
<comment kind="reply"><author>Silke</author><text>Marcus, it isn't meant to be secret. It makes two identical passwords hash differently, so work done on one account is useless for the next.</text></comment>
<comment kind="reply"><author>Greg Halvorsen</author><text>Thanks for rerunning it with a blackhole. 11 ns is a lot more believable, and to be fair your conclusion survives.</text></comment>
<comment kind="reply"><author>Petra</author><text>@Jorge yes, that's it. The singleton captures one context forever and every request shares it. Make it scoped.</text></comment>
<comment kind="reply"><author>Adrian Voss</author><text><![CDATA[> nobody needs more than 60 Hz for text

Spoken like someone who hasn't scrolled a log file at 144. I said the same until I had one for a week, and now the office monitors look broken.]]></text></comment>
<comment kind="reply"><author>Lou</author><text>Same here, did you ever find a fix?</text></comment>
<comment kind="reply"><author>Hugh</author><text>@Zsófia right, the two cross terms are transposes of each other and both are scalars, so they're equal and you can just add them.</text></comment>
<comment kind="reply"><author>Stefan Jovanović</author><text>To the people saying "just use UTC": that works for things that already happened. A meeting at 9:00 next March in Belgrade has to stay at 9:00 even if the government changes the rules.</text></comment>
<comment kind="reply"><author>Dora</author><text>@Gary W. running it on a DS220+ since spring with no trouble. But please get those photos copied somewhere else first, regardless.</text></comment>
<comment kind="reply"><author>sysop</author><text><![CDATA[> just turn off SELinux

Please don't. It's one boolean, httpd_can_network_connect, and the audit log tells you so if you ask it nicely.]]></text></comment>
<comment kind="reply"><author>Annelise</author><text>Vikram, the name is misleading. You're removing from the list while a for-each is walking over it. Use removeIf and it goes away.</text></comment>
<comment kind="reply"><author>Rafa</author><text>@Denise I'm so sorry about your husband. You can't break anything just by editing that file. Before running the script, copy the whole folder to a USB stick, then tell us if it's a Mac or Windows and we'll go step by step.</text></comment>
<comment kind="reply"><author>Jakub</author><text>What he said. Also check the clock on the VM.</text></comment>
<comment kind="reply"><author>Colm</author><url>https://colm.wtf</url><text>@Tanya it just stands for the prompt, leave it off. Everybody trips on that once, and it's not a silly question.</text></comment>
<comment kind="reply"><author>Aditi Sharma</author><text><![CDATA[> Don't you end up publishing the message twice?

Yes, and that's expected. It's at-least-once, so the consumer has to remember which IDs it has already handled.]]></text></comment>
<comment kind="reply"><author>Katrin</author><text>@Oren agreed, although low coverage does tell you something. I treat it as a smoke alarm and not as a score.</text></comment>
<comment kind="reply"><author>packetpusher</author><text>Samir: small things work and big things hang is the classic MTU symptom. Set it to 1280 on the client and try again.</text></comment>
<comment kind="reply"><author>Bram</author><text><![CDATA[> The flag in step 3 doesn't exist

It's GNU only. If you're on a Mac you have the BSD version, so install coreutils and put a g in front.]]></text></comment>
<comment kind="reply"><author>Yolanda</author><text>Marlene, that's what the recovery codes are for. Print them and put them wherever you keep your passport.</text></comment>
<comment kind="reply"><author>been there</author><text>@Dwayne I was that guy. What I needed was for someone to say once that it must have stung, and then hand me something big to own. Nobody did and I left within the year.</text></comment>
<comment kind="reply"><author>Gordon</author><text>@Ece you're dropping 7 volts across it, so at half an amp that's three and a half watts with no heatsink. Use a buck converter for the servo.</text></comment>
<comment kind="reply"><author>Nuno</author><text><![CDATA[> is it time to give in

It is. We did it last year and logon times went from minutes to seconds. Just warn people about PST files first.]]></text></comment>
<comment kind="reply"><author>Margit</author><text>Keisha, I've been the volunteer who left. Pay the monthly fee. Most of them have a nonprofit discount, and support that isn't you is worth every cent.</text></comment>
<comment kind="reply"><author>Ulf</author><text>@Trevor my guess is the SSD's write cache filling up. Cheap drives fall off a cliff after 30 GB or so.</text></comment>
<comment kind="reply"><author>Moritz</author><text>@Leah I resize to 1600px before committing and keep the originals elsewhere. Ten years of posts come to 180 MB that way.</text></comment>
<comment kind="reply"><author>Sunny</author><text>Yes Earl, but the pinout is mirrored, so turn it round.</text></comment>
<comment kind="reply"><author>postmaster</author><text><![CDATA[> Can it be the reputation of the IP

Almost certainly. Check your reverse DNS too. After fifteen years of running my own mail I relay outbound through a provider, and I hate that I have to.]]></text></comment>
<comment kind="reply"><author>Teo</author><text>^ this. Wish I'd read the comments first.</text></comment>
<comment kind="reply"><author>Kaisa</author><text>Juma, look for "console" or "rescue" in your hosting panel. It gives you a screen and keyboard that don't go through the firewall.</text></comment>
<comment kind="rude"><author>Gus</author><text>Step one, have rich parents. Got it.</text></comment>
<comment kind="rude"><author>NotBuyingIt</author><text>"Retired" at 34 but you blog 40 hours a week and your wife still works. Buddy that's called changing jobs.</text></comment>
<comment kind="rude"><author>vince</author><text>Eleven affiliate links in an article about spending less. Incredible.</text></comment>
<comment kind="rude"><author>Dana K</author><text>This is the dumbest tax advice I've read all year.</text></comment>
<comment kind="rude"><author>realist77</author><text>You bought a cartoon monkey for the price of a Corolla and you want sympathy? I've met smarter gravel.</text></comment>
<comment kind="rude"><author>Lyle</author><text>Well this aged like milk.</text></comment>
<comment kind="rude"><author>Giancarlo</author><text>Cream in carbonara. My nonna is dead and still you found a way to hurt her.</text></comment>
<comment kind="rude"><author>hungry</author><text>Nobody cares about your trip to Vermont, where is the RECIPE</text></comment>
<comment kind="rude"><author>Local</author><text>Thanks a lot for telling the whole internet about our "hidden gem". Can't park outside my own mother's house now. Go discover somewhere else.</text></comment>
<comment kind="rude"><author>childfree and rested</author><text>Or, wild idea, don't bring a baby into business class.</text></comment>
<comment kind="rude"><author>Marge H</author><text>Bland, soggy and a waste of nine dollars worth of pecans. I don't believe any of these five star people actually made it.</text></comment>
<comment kind="rude"><author>Frank</author><text>That's not chili, that's a cry for help.</text></comment>
<comment kind="rude"><author>RN for 30 yrs</author><text>Celery juice does not cure lupus. Take this garbage down.</text></comment>
<comment kind="rude"><author>liftbro88</author><text>those are quarter squats and you know it</text></comment>
<comment kind="rude"><author>Sheila</author><text>You got a husky in a studio apartment and you're surprised it ate the couch. Poor dog. Some people shouldn't own a cactus.</text></comment>
<comment kind="rude"><author>skeptic</author><text>"Toxins." Name one. I'll wait.</text></comment>
<comment kind="rude"><author>Trev</author><text>Same photo, better lighting, sucking it in. Come on.</text></comment>
<comment kind="rude"><author>woodbutcher</author><text>You painted a solid walnut mid century dresser chalk white. There should be a license for owning a brush.</text></comment>
<comment kind="rude"><author>Mopar Mike</author><text>Its an SUV with a horse badge glued on. Not a Mustang. Never will be</text></comment>
<comment kind="rude"><author>Inspector Gadget</author><text>That deck ledger is held on with drywall screws and hope. Do not invite people over.</text></comment>
<comment kind="rude"><author>Barry</author><text>Gray floors, gray walls, gray soul. The before was better.</text></comment>
<comment kind="rude"><author>torqued off</author><text>Working under a car on just the scissor jack. Darwin is waiting.</text></comment>
<comment kind="rude"><author>taxpayer</author><text>What a load of partisan drivel. Unsubscribed.</text></comment>
<comment kind="rude"><author>Diogenes Jr</author><text>Four thousand words to say "it depends". Tenure is a hell of a drug.</text></comment>
<comment kind="rude"><author>Baz</author><text>Both parties are owned by the same donors and you lot are down here squabbling over which one gets to pick your pocket. Mugs, the lot of you.</text></comment>
<comment kind="rude"><author>Gordon</author><text>Did you even read the bill? Clearly not.</text></comment>
<comment kind="rude"><author>Ayn Rant</author><text>Spoken like someone who's never had to make payroll in his life. Stick to poetry, comrade.</text></comment>
<comment kind="rude"><author>bored</author><text>600 pages of rich people not saying things. Overrated.</text></comment>
<comment kind="rude"><author>Clive R</author><text>It's "fewer", not "less". And you call yourself a writer.</text></comment>
<comment kind="rude"><author>Pam W</author><text>I came here for recipes and books, not your politics.</text></comment>
<comment kind="rude"><author>GoonerTil1Die</author><text>Worst take I've read all season. Did you watch the match or just the stats? He was invisible for 80 minutes you absolute turnip</text></comment>
<comment kind="rude"><author>Art Lover</author><text>My dog has left better things on the carpet.</text></comment>
<comment kind="rude"><author>xX_n0scope_Xx</author><text>7/10?? how much did they pay you lmao</text></comment>
<comment kind="rude"><author>Sully</author><text>Fire the coach, fire the GM, fire the guy who makes the nachos.</text></comment>
<comment kind="rude"><author>f8andbethere</author><text>HDR like this should be a crime. My eyes hurt.</text></comment>
<comment kind="rude"><author>Deano</author><text>Stick to writing about cricket, you know nowt about rugby league and it shows in every line.</text></comment>
<comment kind="rude"><author>Hux</author><url>https://huxgrumbles.blogspot.com</url><text>That’s not minimalism, that’s owning a storage unit.</text></comment>
<comment kind="scam-warning"><author>Maureen Tibbs</author><text>I want to add what happened to my husband in case it stops somebody else. He applied online for a $5,000 personal loan and within the hour a very polite man rang to say he was approved, bad credit no problem, they only needed $240 for "insurance" first. He paid it. Next day there was a transfer fee. Then a state tax. By the time he told me we were out $910 and of course there never was any loan.

The company name they used belongs to an actual lender in Ohio who had nothing to do with it and told us they get calls like ours weekly. Our bank couldn't reverse anything because he had sent it himself. He is not a stupid man, he was just frightened about the rent.</text></comment>
<comment kind="scam-warning"><author>Oluwaseun Adebayo</author><text>If you post anywhere that you lost crypto, you will get ten messages from "recovery experts". They are the same thieves coming for the second plate. My cousin paid one of them. Nobody can hack your coins back.</text></comment>
<comment kind="scam-warning"><author>Kenji Morita</author><text>Got the same text today. "Remote position, 60-90 minutes daily, $200-$800, contact our manager on WhatsApp." I asked what the company does and she sent me a picture of her lunch.</text></comment>
<comment kind="scam-warning"><author>Phyllis</author><text>THEY CALLED ME TOO. SAID MY GRANDSON WAS IN JAIL AND NEEDED BAIL IN GIFT CARDS. I HAVE FIVE GRANDDAUGHTERS.</text></comment>
<comment kind="scam-warning"><author>Stefan Ilić</author><text>Mine started with a wrong number message, a woman looking for her yoga teacher. We chatted for five weeks before she even mentioned trading, that is how patient they are. Her uncle had signals for gold and USDT. The platform looked completely professional, with an app and support chat, and when I put in 500 and withdrew 620 it really arrived to my bank. So I put more.

When the screen showed 48,000 I tried to take out and they said first deposit 20% for tax. Only then I searched the name of the site, registered two months before. I lost 17,000 euros. What is embarrassing is that I missed her good morning messages more than the money. If a new friend online teaches you investing, it is this. There is no other version.</text></comment>
<comment kind="scam-warning"><author>Cal Rasmussen</author><text>Heads up for anyone pet sitting as a side job, if a "client moving to town" mails a check for too much and wants you to forward the rest, it's fake. The FTC explains it here https://consumer.ftc.gov/articles/fake-check-scams I nearly deposited mine.</text></comment>
<comment kind="scam-warning"><author>Helen Strand</author><text>Be careful with hotel bookings at the moment. I had a message inside the booking app, with my correct dates and name, saying my card must be "re-verified" in 12 hours or I'd lose the room. Rang the hotel and their account had been broken into.</text></comment>
<comment kind="scam-warning"><author>Arjun Mehta</author><text>Same thing in Bangkok last week. Friendly man says the palace is closed for a ceremony, tuk tuk appears by magic, suddenly you're in a gem shop. The palace was open. It is always open.</text></comment>
<comment kind="scam-warning"><author>Jacqui</author><text>Had the "Hi Mum I've dropped my phone down the loo, this is my new number" text yesterday. Knew straight away because it had punctuation.</text></comment>
<comment kind="scam-warning"><author>Elaine Dorsey</author><text>We sent a $600 deposit for a dachshund puppy that didn't exist. Lovely website, health guarantee, the works. When they asked for another $900 for a climate controlled crate my daughter searched the photo and found the same pup for sale in four states.</text></comment>
<comment kind="scam-warning"><author>Verna Hutchins</author><text>My mother ordered a "free trial" of those weight loss gummies with the fake celebrity endorsement, just pay $4.95 shipping. They then took $189 a month for three months under three different company names. We had to cancel the card.</text></comment>
<comment kind="scam-warning"><author>Lois Brandenburg</author><text>A warning to other new widows. Within a week of the obituary I had a call about a debt Harold supposedly owed, and two handsome generals wanting to be my friend on Facebook. They read the notices. Don't put your address in.</text></comment>
<comment kind="scam-warning"><author>Gene Wojcik</author><text>After the hail storm we had roofers knocking before the ice melted. Neighbor gave one a $4,000 deposit and signed over his insurance claim. Out of state plates, never seen again. Use somebody whose shop you can drive to.</text></comment>
<comment kind="scam-warning"><author>Noelle Fontaine</author><text>Locked myself out and called the first locksmith in the search results, "$29 service call". Guy drilled a lock he could've picked and wanted $480 cash. The address on their listing is a parking lot. Save a real one in your phone now.</text></comment>
<comment kind="scam-warning"><author>Kyle B</author><text>Selling my Civic and three different "buyers" insisted I get a history report from some site I'd never heard of. That's the scam, they own the site and want your card number. None of them asked a thing about the car.</text></comment>
<comment kind="scam-warning"><author>Loretta Beam</author><text>Fellow self-published authors, the "literary agent" who phones to say a film studio wants your book just needs $3,500 for a screenplay treatment. I got that call twice. They're documented at https://writerbeware.blog so look before you pay anyone.</text></comment>
<comment kind="scam-warning"><author>Parish secretary</author><text>Several of our congregation have had emails from "Pastor Mark" asking for a discreet favor involving Apple gift cards. They took the names off our online bulletin. Pastor Mark can barely work his own email, which is how most people knew.</text></comment>
<comment kind="scam-warning"><author>Imani Clarke</author><url>https://imanidraws.art</url><text>Artists, if someone emails wanting to buy four of your pieces "as NFTs" for 3 ETH each, the catch is a minting fee on their own fake marketplace. I get one a week. They never can say which painting they liked.</text></comment>
<comment kind="scam-warning"><author>Dimitri Laskaris</author><text>PSA, if a friend on Steam messages asking you to vote for his team in a tournament, his account's been stolen and the login page is fake. Lost eight years of skins in about four minutes.</text></comment>
<comment kind="scam-warning"><author>Kirsten Aho</author><text>Don't buy tickets from anyone in the fan group comments who "can't make it anymore". Mine had a real looking profile with kids and a dog, insisted on friends and family payment, and blocked me within a minute. $340.</text></comment>
<comment kind="scam-warning"><author>Anil Bhattacharya</author><url>https://anilb.in</url><text>This happened with my father, a retired bank officer, so please don’t think education protects anyone. A call came saying a parcel in his name was caught with illegal items, then it was “transferred” to a man in police uniform on video, with a flag and files behind him. They told him he is under digital arrest and must not switch off the camera or inform family. He sat in his bedroom for nine hours. He was about to break his fixed deposits for “verification” when our maid, who has studied till class five, looked in and said Uncle, real police would have come to the house and asked for tea.

There is no such thing as arrest by video call. Tell your parents today itself.</text></comment>
<comment kind="test"><author>test</author><text>testing comments</text></comment>
<comment kind="test"><author>Bob</author><text>Does **markdown** work here? `code` _italic_</text></comment>
<comment kind="test"><author>asdf</author><text>asdf</text></comment>
<comment kind="test"><author>Mike</author><text>Just checking whether this shows up without a login. Feel free to delete.</text></comment>
<comment kind="test"><author>Anonymous</author><text>hello world</text></comment>
<comment kind="test"><author>Sara</author><text><![CDATA[test <b>bold</b> and emoji 🎉 and ümläuts]]></text></comment>
<comment kind="test"><author>me</author><text>test reply nesting</text></comment>
<comment kind="test"><author>Visitor</author><text>Trying out the comment system before I install it on my own site. Seems quick!</text></comment>
<comment kind="test"><author>xyz</author><text>123 test</text></comment>
<comment kind="test"><author>Andy</author><text>is this thing on?</text></comment>
<comment kind="test"><author>Tester</author><text>first line

second paragraph

- does a list
- work too</text></comment>
<comment kind="test"><author>Jan</author><text>Test. Please ignore.</text></comment>
<comment kind="thanks"><author>Joanna</author><text>Worked, thanks!</text></comment>
<comment kind="thanks"><author>Ebru Kaplan</author><text>You saved my day! I was fighting with this certificate error since morning and it was only the missing intermediate.</text></comment>
<comment kind="thanks"><author>Bill T.</author><text>Nine years later and this is still the only page that explains why the print spooler keeps dying. Thank you for keeping it online.</text></comment>
<comment kind="thanks"><author>sven</author><text>great post, just what I needed</text></comment>
<comment kind="thanks"><author>Fernanda Queiroz</author><url>https://fequeiroz.com.br</url><text>Thank you so much!! I read three books chapters about closures and only with your backpack example I finally understood. Greetings from Brazil</text></comment>
<comment kind="thanks"><author>Kenji</author><text>Option 2 fixed it on my ThinkPad T480. Thanks a lot.</text></comment>
<comment kind="thanks"><author>Patrice L.</author><text>Merci beaucoup, ça marche nickel sous Debian 12.</text></comment>
<comment kind="thanks"><author>Tom Ashdown</author><url>http://www.ashdownsoftware.co.uk</url><text>Excellent article, very clearly explained. I've sent it round the team as we've been creating a new HttpClient per request for years and wondering where the sockets went.</text></comment>
<comment kind="thanks"><author>Agnieszka</author><text>I deleted a branch with two weeks of work on it and was close to tears. The reflog section got all of it back. THANK YOU.</text></comment>
<comment kind="thanks"><author>mo</author><text>thx man</text></comment>
<comment kind="thanks"><author>Arif Hossain</author><text>Very helpful article for beginner like me. I have completed my first REST api by following this. Please make next part about authentication.</text></comment>
<comment kind="thanks"><author>Mireille Dufresne</author><url>https://mireille.page</url><text>The interactive diagrams are wonderful. I’ve used flexbox for years by trying values until it looked right, and now I know what flex-basis is actually for.</text></comment>
<comment kind="thanks"><author>Hamid</author><text>Works like a charm on Server 2019</text></comment>
<comment kind="thanks"><author>Wei Ling</author><text>Thanks for sharing. The official document did not mention the order of middleware matters, I would never find it by myself.</text></comment>
<comment kind="thanks"><author>Danny</author><url>https://dannyroque.github.io</url><text>Awesome, thank you! Got my site up in one evening.</text></comment>
<comment kind="thanks"><author>Carlos Mejía</author><text>Muchas gracias, llevaba dos días con este error de CORS y era el orden de los headers en nginx.</text></comment>
<comment kind="thanks"><author>Rob Castellano</author><text>Two hours on the phone with vendor support, nothing. Five minutes on your blog, fixed. Where do I send the beer?</text></comment>
<comment kind="thanks"><author>Ellen</author><text>Perfect. Short and to the point.</text></comment>
<comment kind="thanks"><author>Shirin</author><text>I have an exam on normal forms tomorrow and this made more sense than the whole semester of lectures. Thank you!</text></comment>
<comment kind="thanks"><author>Monica Strand</author><url>https://strandstudio.no</url><text>This is brilliant, thanks for taking the time to write it up. The 100vh thing on iPhones has been making me look bad in front of a client all week.</text></comment>
<comment kind="thanks"><author>Anonymous</author><text>God bless you, stranger from 2014</text></comment>
<comment kind="thanks"><author>Bogdan Ilie</author><url>https://bogdanilie.ro</url><text>Great article! I applied the covering index from your example and our report went from 48 seconds to under one. My boss thinks I am a genius now.</text></comment>
<comment kind="thanks"><author>Craig</author><text>Lifesaver. Cheers mate</text></comment>
<comment kind="thanks"><author>Olga</author><text>Thank you for this! Finally someone who shows the whole config file and not only the three lines that changed.</text></comment>
<comment kind="thanks"><author>Dinesh K</author><text>Thanks a ton, it resolved my issue.</text></comment>
<comment kind="thanks"><author>Kat</author><url>https://katmakes.net</url><text>Oh my god, it was the trailing comma. Thank you.</text></comment>
<comment kind="thanks"><author>Steve Kowalczyk</author><text>Exchange went down at 4:45 on a Friday and this post is the reason I was home for dinner. Expired auth certificate, exactly as you described.</text></comment>
<comment kind="thanks"><author>Mehmet Yıldız</author><text>very good explanation, thank you. I was confusing about git rebase for long time and now is clear.</text></comment>
<comment kind="thanks"><author>Jules Perrin</author><url>https://julesperrin.fr</url><text>Been reading for years and never commented. Just wanted to say this series is what got me into compilers, and I start a job working on one next month. Thank you.</text></comment>
<comment kind="thanks"><author>p.k.</author><text>Exactly what I was looking for, thanks for posting</text></comment>
<comment kind="thanks"><author>Marius</author><text>Danke! Hat mir gerade den Abend gerettet.</text></comment>
<comment kind="thanks"><author>Ron Feldman</author><text>Good stuff. I've been a DBA for 15 years and didn't know about that DMV. Already found two queries spilling to tempdb with it.</text></comment>
<comment kind="thanks"><author>Luca</author><text>Grazie mille, you are the best</text></comment>
<comment kind="thanks"><author>Ikechukwu Obi</author><url>https://ikobi.dev</url><text>Well written and easy to follow. I appreciate that you showed the wrong approach first, because that was exactly the code I had in my editor.</text></comment>
<comment kind="thanks"><author>Jeff</author><text>That did it. Many thanks!</text></comment>
<comment kind="thanks"><author>Naveen</author><text>Superb article bro. Cleared all my doubts on dependency injection lifetimes. Keep writing.</text></comment>
<comment kind="thanks"><author>Pavel Horák</author><text>After the kernel update my wifi disappeared and I had to read this on phone. The dkms command brought it back. Thanks from Czech Republic!</text></comment>
<comment kind="thanks"><author>Soo-jin Park</author><text>Thank you for the kind explanation. The picture of event loop was especially helpful. I shared it to my study group.</text></comment>
<comment kind="thanks"><author>Anon</author><text>ty!!</text></comment>
<comment kind="thanks"><author>Heather McAllister</author><url>http://heathermcallister.ca</url><text>What a great resource. I maintain our library’s website more or less by accident, and this is the first accessibility checklist I’ve been able to get all the way through.</text></comment>
<comment kind="thanks"><author>Дмитрий</author><text>Спасибо, помогло! Полдня искал, почему контейнер не видит базу.</text></comment>
<comment kind="thanks"><author>Latoya</author><text>Wish I had found this yesterday before I reinstalled everything twice. Thanks for writing it down.</text></comment>
<comment kind="thanks"><author>Wouter</author><text>Confirmed on Ubuntu 22.04, thanks.</text></comment>
<comment kind="thanks"><author>Nate Brubaker</author><url>https://natebrubaker.com</url><text>Fantastic post. I followed it start to finish on a $5 VPS and the only thing I had to change was the PHP version in the socket path.</text></comment>
<comment kind="thanks"><author>Eli</author><text>You, sir, are a legend.</text></comment>
<comment kind="thanks"><author>Maggie</author><text>Thank you thank you thank you</text></comment>
<comment kind="thanks"><author>Rasheed Bello</author><text>Thanks boss. This is the only tutorial that worked for me out of like ten. The others all skip the part about adding it to PATH.</text></comment>
<comment kind="thanks"><author>Camille</author><url>https://camille-r.fr</url><text>Super useful, thanks! I got my Lighthouse score from 61 to 98 just with the font and image tips. Didn't even need the last section.</text></comment>
<comment kind="thanks"><author>Paolo G.</author><text>Simple and effective. Thank you!</text></comment>
<comment kind="thanks"><author>Trish</author><text>Our whole accounts department couldn't open Outlook this morning. Found this, pushed the reg key, hero by 9:30. Much appreciated.</text></comment>
<comment kind="thanks"><author>王磊</author><text>感谢博主，按照第二种方法解决了。</text></comment>
<comment kind="thanks"><author>brandon</author><text>dude. thank you. been stuck on this since tuesday</text></comment>
<comment kind="thanks"><author>Esteban Quiroga</author><url>https://equiroga.com.ar</url><text>Excellent post, as always. I didn't know that git bisect can run a script by itself. Found a regression of 400 commits ago while I was making mate.</text></comment>
<comment kind="thanks"><author>Kyle</author><text>Huge help, appreciate it!</text></comment>
<comment kind="thanks"><author>Ilse de Wit</author><text>Clear, complete and no cookie banner. I wish the whole internet was like this page. The part on transactions isolation finally clicked for me.</text></comment>
<comment kind="thanks"><author>Hana</author><text>Nice article, helped me a lot with my thesis.</text></comment>
<comment kind="thanks"><author>George Papadakis</author><text>I had already ordered a new SSD when I found this. It was the cable. Order cancelled, thank you for saving me 120 euros.</text></comment>
<comment kind="thanks"><author>JB</author><text>Spot on. Fixed.</text></comment>
<comment kind="thanks"><author>Roberta Salles</author><url>https://robertasalles.dev</url><text>Muito obrigada! Melhor explicação de async/await que eu já li, e olha que li muitas.</text></comment>
<comment kind="thanks"><author>Lyle Hutchins</author><text>I rarely leave comments but this deserves one. I inherited a 2008-era WCF service with no documentation and your series is the only reason it is still running.</text></comment>
<comment kind="thanks"><author>Mandy</author><text>Thanks for the tip about clearing the credential manager. IT had closed my ticket twice as "cannot reproduce".</text></comment>
<comment kind="thanks"><author>Farhad</author><text>thanks alot dear friend, it was very usefull for my project. I searched many sites but only your solution worked with persian characters.</text></comment>
<comment kind="thanks"><author>Aziz</author><text>you saved my weekend bro</text></comment>
<comment kind="thanks"><author>Lorenzo Gatti</author><url>https://gatti.photo</url><text>I am a photographer, not a developer, and with your guide I moved 900 posts out of WordPress without losing one image. Thank you very much for your work.</text></comment>
<comment kind="thanks"><author>Yan</author><text>Good job, very clear 👏</text></comment>
<comment kind="thanks"><author>Reggie</author><text>Great walkthrough. Took about 40 minutes including the firmware update, and the mesh has been solid ever since.</text></comment>
<comment kind="thanks"><author>Ximena</author><url>https://ximena.ink</url><text>This was such a joy to read. I never thought I'd be gripped by a story about a leap second, but I missed my bus stop.</text></comment>
<comment kind="thanks"><author>Scotty</author><text>Bingo. Had the exact same event ID and this cleared it up.</text></comment>
<comment kind="thanks"><author>Noemi</author><text>Thanks, I learned something new today!</text></comment>
<comment kind="thanks"><author>Ahmed Saber</author><text>Really thank you, I was about to format the laptop. The bcdedit command returned my Windows in the boot menu.</text></comment>
<comment kind="thanks"><author>Chris</author><text>Brilliant, ta</text></comment>
<comment kind="thanks"><author>Ravi Teja</author><url>https://ravitejablogs.wordpress.com</url><text>Good information, explained step by step. I was able to set up the Jenkins pipeline in first attempt. Thanks for sharing your knowledge.</text></comment>
<comment kind="thanks"><author>ana</author><text>omg finally. thank u</text></comment>
<comment kind="thanks"><author>Don Pruitt</author><text>Thank you for this. Dell support wanted to replace the motherboard. Holding the power button for 30 seconds with the battery out did the trick.</text></comment>
<comment kind="thanks"><author>Lily Zhang</author><url>https://lilyzhang.me</url><text>Such a helpful post, thank you! I used your script for my negotiation almost word for word and they came back with 8k more. I was shaking the whole time.</text></comment>
<comment kind="thanks"><author>Matt H</author><text>Worked first time. That never happens.</text></comment>
<comment kind="thanks"><author>Abigail Stroud</author><text>I’ve been nodding along in meetings whenever someone says “idempotent” for about three years. Now I actually know. Thank you for not assuming anything.</text></comment>
<comment kind="thanks"><author>Tuan</author><text>Nice tut, thanks so much</text></comment>
<comment kind="thanks"><author>Henning Kruse</author><url>https://kruse-edv.de</url><text>Many thanks for this article. We had the same problem at a customer after the November updates and could solve it in ten minutes with your instruction.</text></comment>
<comment kind="thanks"><author>Val</author><text>This should be in the official docs.</text></comment>
<comment kind="thanks"><author>Massimo</author><url>https://massimoferri.eu</url><text>Compliments for the blog, I discovered it today searching for a udev problem and I have already read ten articles. Added to my feed reader.</text></comment>
<comment kind="thanks"><author>Osvaldo</author><text>Perfect!!! Two days looking for this!!!</text></comment>
<comment kind="thanks"><author>Sheila</author><text>My son set this computer up and then moved to New Zealand. Your instructions were the first ones I could follow. The printer is printing again.</text></comment>
<comment kind="thanks"><author>Deepa</author><text>Crisp and clear. Thanks!</text></comment>
<comment kind="thanks"><author>Chinedu</author><url>https://chinedu.hashnode.dev</url><text>This is gold. I've been struggling with useEffect running twice and thought my code was broken. Thanks for breaking it down so well.</text></comment>
<comment kind="thanks"><author>gabe</author><text>absolute king, thank you</text></comment>
<comment kind="thanks"><author>Piet</author><text>Top, bedankt! Werkt ook op Fedora.</text></comment>
<comment kind="thanks"><author>Irina Sokol</author><url>https://irinasokol.com</url><text>Amazing article, thank you! I keep it open in a tab every time I need to write a window function, so about half of your traffic is me.</text></comment>
<comment kind="thanks"><author>Omar</author><text>Solved my problem, keep up the good work</text></comment>
<comment kind="thanks"><author>Warren</author><text>Thanks for following up with the actual solution instead of just posting "fixed it" and vanishing like everybody on the forums.</text></comment>
<comment kind="thanks"><author>Suki</author><text>Great tip, never knew that shortcut existed</text></comment>
<comment kind="thanks"><author>Harvey Lund</author><url>http://lundconsulting.net</url><text>Nice one. Saved me from a very long night rebuilding the WSUS server.</text></comment>
<comment kind="thanks"><author>Pradeep</author><text>It worked. Thank you so much sir.</text></comment>
<comment kind="thanks"><author>Isabel</author><text>I can't believe it was one checkbox. Three of us have been on this since Monday. Thank you, kind internet person.</text></comment>
<comment kind="thanks"><author>Bartek</author><url>https://bartekw.pl</url><text>Dzięki! Best explanation of Python imports I have seen. I finally removed all the sys.path hacks from my project.</text></comment>
<comment kind="thanks"><author>Shauna Reilly</author><text>Really enjoyed this. I'm a PM rather than an engineer and it's the first time technical debt has been explained to me in a way I could repeat to my own boss.</text></comment>
<comment kind="thanks"><author>Rick</author><text>Good read, thanks.</text></comment>
<comment kind="thanks"><author>Elke</author><text>Wonderful, now my umlauts survive the export. I had utf8 everywhere and did not know that MySQL means something else by it.</text></comment>
<comment kind="thanks"><author>Tyrone</author><url>https://tyronebuilds.com</url><text>Man, this is exactly the push I needed. Shipped my first side project this weekend after two years of tinkering. It has one user and it's my sister.</text></comment>
<comment kind="thanks"><author>luke</author><text>yep that was it, cheers</text></comment>
<comment kind="thanks"><author>Mariam</author><text>Thank you for writing in simple english. Many tutorials use difficult words and jokes that I can't translate. I understood everything here.</text></comment>
<comment kind="thanks"><author>Takumi</author><text>助かりました。ありがとうございます！</text></comment>
<comment kind="thanks"><author>Hank</author><text>Much obliged.</text></comment>
<comment kind="thanks"><author>Sami</author><text>Kiitos! Short and sweet.</text></comment>
<comment kind="thanks"><author>Emmanuel Tetteh</author><url>https://emmatetteh.dev</url><text>Great content as usual. The section on migrations came at the right time, I was just about to edit the production schema by hand. God bless.</text></comment>
<comment kind="thanks"><author>Anonymous</author><text>Whoever you are, I hope your pillow is always cold. Fixed my audio.</text></comment>
<comment kind="thanks"><author>Dot</author><text>Lovely explanation. I read it aloud to my twelve year old and we ended up cutting Möbius strips at the kitchen table until bedtime.</text></comment>
<comment kind="thanks"><author>Putri</author><text>terima kasih, tutorialnya sangat membantu tugas kuliah saya</text></comment>
<comment kind="thanks"><author>Carla Jensen</author><text>Appreciate you updating this for the new version rather than leaving it to rot. Everything matched, right down to the button labels.</text></comment>
<comment kind="thanks"><author>Nico</author><text>Great stuff as always!</text></comment>
<comment kind="thanks"><author>Lakshmi Narayanan</author><text>Very informative post. We were facing the same OutOfMemoryError in production and the heap dump steps helped us to find the leaking ThreadLocal.</text></comment>
<comment kind="thanks"><author>Tina Marchand</author><url>https://tinamarchand.com</url><text>Thank you! My site got hacked and was redirecting to a fake pharmacy, and your cleanup guide found the bad file in the uploads folder. Passwords all changed now.</text></comment>
<comment kind="thanks"><author>Benny</author><text>Can confirm this also fixes it on the 2019 model.</text></comment>
<comment kind="thanks"><author>Gloria Estrada</author><text>Best article on the subject, hands down. I finally get why my z-index of 99999 was doing nothing.</text></comment>
<comment kind="thanks"><author>Suleiman</author><text>thanks for the post, straight to the point with no life story before the command. subscribed to the rss</text></comment>
<comment kind="thanks"><author>Joe</author><text>THANK YOU. This was driving me nuts.</text></comment>
<comment kind="thanks"><author>Oksana</author><url>https://oksana-h.com.ua</url><text>Very useful, thank you. I added the Open Graph tags as you describe and now my links have a nice preview in Telegram.</text></comment>
<comment kind="thanks"><author>Meg</author><text>So helpful, thank you for sharing!</text></comment>
<comment kind="thanks"><author>Fabio</author><text>You made my day. The client was waiting on the phone while I was reading, and he thinks I knew it already.</text></comment>
<comment kind="thanks"><author>Winston Chau</author><url>https://winstonchau.hk</url><text>Excellent deep dive. I've used flame graphs for years without realising that the x axis isn't time. Slightly embarrassed, very grateful.</text></comment>
<comment kind="thanks"><author>Yaw</author><text>Nice one, very helpful</text></comment>
<comment kind="thanks"><author>Vince</author><text>Ran into this today after upgrading to Sonoma and your fix still does the job. Thanks for saving me a trip to the Genius Bar.</text></comment>
<comment kind="thanks"><author>amir</author><text>wow it works, thanks a million</text></comment>
<comment kind="thanks"><author>Jitendra</author><url>https://jitendracodes.blogspot.com</url><text>Nice post. Your example of producer and consumer is the simplest I found on internet. It helped me in my assignment.</text></comment>
<comment kind="thanks"><author>Doreen</author><text>Thanks, that sorted it.</text></comment>
<comment kind="thanks"><author>Stella Nwosu</author><text>I’m three weeks into my first dev job and was convinced they’d hired me by mistake. Needed this today. Thank you.</text></comment>
<comment kind="thanks"><author>Kurt</author><text>Ten out of ten. No notes.</text></comment>
<comment kind="thanks"><author>Gilberto</author><text>Valeu! Funcionou certinho aqui no Windows 10.</text></comment>
<comment kind="thanks"><author>Russell Tham</author><url>https://russelltham.net</url><text>Keep up the great work. Your posts on query plans are required reading for everybody who joins my team, and this one's going on the list.</text></comment>
<comment kind="thanks"><author>Tao</author><text>Thanks, it helps a lot!</text></comment>
<comment kind="thanks"><author>Pam Dorsey</author><text>Worked perfectly on all 40 lab machines. I was fully prepared to walk round with a USB stick, so my knees thank you too.</text></comment>
<comment kind="thanks"><author>Léo</author><url>https://leobrisset.fr</url><text>Thanks a lot for this theme and for the documentation. I changed two colors, wrote my about page and it was online. Now I have no more excuse to not write.</text></comment>
<comment kind="thanks"><author>Mohan</author><text>Excellent explanation, hats off</text></comment>
<comment kind="thanks"><author>Walter</author><text>Old post but gold. Thanks.</text></comment>
<comment kind="thanks"><author>Ken Ostrowski</author><url>http://www.kb9-shack.net</url><text>Built this over the weekend from junk box parts and it tuned up on the first try. Thanks for the clear photos of the toroid winding. 73, Ken</text></comment>
<comment kind="thanks"><author>Anneke Smit</author><url>https://annekesmit.nl</url><text>What a lovely, patient tutorial. I especially appreciated the "if you see this error" boxes, because I saw every single one of them.</text></comment>
<comment kind="thanks"><author>Cindy</author><text>Easy fix once you know. Thanks for posting it!</text></comment>
<comment kind="thanks"><author>Rohit S</author><text>Was stuck on this from 3 days, even ChatGPT was giving wrong answer. Your one line solved it. Thanks buddy</text></comment>
<comment kind="thanks"><author>Min-ji</author><text>좋은 글 감사합니다. 덕분에 해결했어요!</text></comment>
<comment kind="thanks"><author>Evelyn Harcourt</author><url>https://harcourt.pub</url><text>Found this through a friend's blogroll and I'm so glad I did. The piece on error messages changed how I write them, and our support inbox has noticed.</text></comment>
<comment kind="thanks"><author>Tanner</author><text>Bought this domain two years ago and never figured out the DNS part until your A record vs CNAME table. It's live! Thanks a bunch.</text></comment>
<comment kind="thanks"><author>Dirk</author><text>Saved me hours. Donated a few euros.</text></comment>
<comment kind="thanks"><author>Augusto Neri</author><text>I am sysadmin since 20 years and I never knew about this option of less. One never finishes to learn. Thank you!</text></comment>
<comment kind="thanks"><author>ji</author><text>clean solution, thx</text></comment>
<comment kind="praise"><author>Karen</author><url>https://karensfrontporch.blogspot.com</url><text>Great post! Have a wonderful weekend.</text></comment>
<comment kind="praise"><author>Debbie</author><url>https://debbiedabblesinpaint.com</url><text>I love your blog! It always puts a smile on my face.</text></comment>
<comment kind="praise"><author>Jo</author><url>https://joinwellies.co.uk</url><text>Great post, really enjoyed it x</text></comment>
<comment kind="praise"><author>Marcy</author><text>Very informative, thank you! I had no idea.</text></comment>
<comment kind="praise"><author>Tanya</author><url>https://tanyatriesthings.com</url><text>Such a great post. Pinned!</text></comment>
<comment kind="praise"><author>Lou Ann</author><url>https://louannsquiltroom.blogspot.com</url><text>What a lovely post. It is always a pleasure to visit here. Hugs, Lou Ann</text></comment>
<comment kind="praise"><author>Greg</author><text>Great article. Keep up the good work!</text></comment>
<comment kind="praise"><author>Shelley</author><url>https://shelleysixpence.com</url><text>This is so informative, thanks for putting it together!</text></comment>
<comment kind="praise"><author>Anita R</author><url>https://anitaroams.in</url><text>Wonderful post and beautiful pictures.</text></comment>
<comment kind="praise"><author>Cathy</author><url>https://cathyscottagedays.wordpress.com</url><text>Thanks for sharing this with us at the link party! Hope to see you again next week.</text></comment>
<comment kind="praise"><author>Ben</author><text>Nice article, thanks.</text></comment>
<comment kind="praise"><author>Nic</author><url>https://nicandthenippers.com</url><text>Great tips! I needed this today.</text></comment>
<comment kind="praise"><author>Roberta</author><text>I love your blog and read every post, I just never comment. Keep them coming!</text></comment>
<comment kind="praise"><author>Dee</author><url>https://deeinthedesert.net</url><text>Very interesting post! I learned a lot.</text></comment>
<comment kind="praise"><author>Paulo</author><url>https://paulomatias.dev</url><text>Great post!</text></comment>
<comment kind="praise"><author>Sue</author><url>https://suesstitchery.blogspot.co.uk</url><text>Gorgeous work as always. Thank you for the inspiration.</text></comment>
<comment kind="praise"><author>Hallie</author><url>https://halliebakesalot.com</url><text>These look amazing! Can't wait to try them.</text></comment>
<comment kind="praise"><author>Martin</author><text>Excellent post, very informative.</text></comment>
<comment kind="praise"><author>Trish</author><url>https://trishontuesdays.com</url><text>Love this post! So many great ideas.</text></comment>
<comment kind="praise"><author>Vera</author><text>Your blog is my favourite part of Sunday morning.</text></comment>
<comment kind="praise"><author>Jill</author><url>https://jillsjumble.wordpress.com</url><text>I really enjoyed reading this post. Thank you!</text></comment>
<comment kind="praise"><author>Amir</author><url>https://amirsaleh.me</url><text>Nice post, well explained.</text></comment>
<comment kind="praise"><author>Bonnie</author><url>https://bonniesbackforty.com</url><text>Another wonderful post, my friend. Blessings to you and yours.</text></comment>
<comment kind="praise"><author>Chloe</author><url>https://chloeincolour.co.uk</url><text>Amazing post lovely, your photos are stunning! xx</text></comment>
<comment kind="praise"><author>Raj</author><text>Very helpful article. Thank you so much sir</text></comment>
<comment kind="praise"><author>Peg</author><url>https://pegspantry.net</url><text>Great information! Sharing with my daughter.</text></comment>
<comment kind="praise"><author>Lin</author><text>Awesome blog, glad I found it :)</text></comment>
<comment kind="praise"><author>Mandy</author><url>https://mandymakesdo.com</url><text>Great list! Adding a few of these to mine.</text></comment>
<comment kind="praise"><author>Tom H</author><url>https://tomhasler.net</url><text>Good read, thanks for writing it up.</text></comment>
<comment kind="praise"><author>Elaine</author><url>https://elainesempty-nest.blogspot.com</url><text>I always enjoy your posts so much. Have a blessed week!</text></comment>
<comment kind="praise"><author>Kiki</author><url>https://kikiabroad.com</url><text>Wow, what a beautiful place! It's on my bucket list now.</text></comment>
<comment kind="praise"><author>Darren</author><text>Great work, keep it up!</text></comment>
<comment kind="praise"><author>Noreen</author><text>Wonderful article. Thank you for taking the time to write it.</text></comment>
<comment kind="praise"><author>Steph</author><url>https://stephsaves.com</url><text>Great advice, thank you for sharing!</text></comment>
<comment kind="praise"><author>Gail</author><url>https://gailsgardengate.ca</url><text>Just found your blog and I love it. New follower here!</text></comment>
<comment kind="praise"><author>Oskar</author><url>https://oskarwendt.se</url><text>Really nice article. Looking forward to the next one.</text></comment>
<comment kind="praise"><author>Bri</author><url>https://briandbaby.com</url><text>This is such a helpful post! Saving it for later.</text></comment>
<comment kind="praise"><author>Frances</author><text>Beautifully written, as ever.</text></comment>
<comment kind="praise"><author>Mo</author><url>https://mogoesoutside.com</url><text>Awesome post, awesome photos.</text></comment>
<comment kind="praise"><author>Yvonne</author><url>https://yvonnesyarnbasket.blogspot.com</url><text>So pretty! Thanks for visiting my blog, and for your kind words.</text></comment>
<comment kind="praise"><author>Hank</author><text>Good info. Thanks for posting.</text></comment>
<comment kind="praise"><author>Lacey</author><url>https://laceyreadslate.wordpress.com</url><text>Great review! This one is going on my list.</text></comment>
<comment kind="praise"><author>Carol Ann</author><text>I just love your site. Everything I have made from it has turned out.</text></comment>
<comment kind="praise"><author>Dev</author><url>https://devanshrao.in</url><text>Very nice write up. Thanks for sharing.</text></comment>
<comment kind="praise"><author>Tess</author><url>https://tessunpacked.com</url><text>Such an informative guide, thank you! Bookmarking for our trip.</text></comment>
<comment kind="praise"><author>Irene</author><url>https://irenesinkpad.blogspot.com</url><text>Fabulous card! Thanks for joining in our challenge this month.</text></comment>
<comment kind="praise"><author>Will</author><text>Fantastic post. One of your best.</text></comment>
<comment kind="praise"><author>Joy</author><url>https://joyinthejumble.org</url><text>Thank you for this beautiful post. It really spoke to me.</text></comment>
<comment kind="praise"><author>Nat</author><url>https://natnibbles.com.au</url><text>Yum! Great recipe, thanks for sharing it.</text></comment>
<comment kind="praise"><author>Phil</author><text>Interesting read, thank you.</text></comment>
<comment kind="praise"><author>Rhonda</author><url>https://rhondaredoes.com</url><text>You are so talented! Keep up the great work.</text></comment>
<comment kind="praise"><author>Sal</author><text>Love the blog, love the new look!</text></comment>
<comment kind="praise"><author>Ingrid</author><url>https://ingridsvindu.no</url><text>What a nice post. Greetings from Norway!</text></comment>
<comment kind="praise"><author>Candace</author><url>https://candacecounts.com</url><text>Great post! I completely agree with all of these.</text></comment>
<comment kind="praise"><author>Umesh</author><text>Nice blog. Very useful for beginners like me.</text></comment>
<comment kind="praise"><author>Faye</author><url>https://fayefortyplus.co.uk</url><text>Brilliant post, really useful. Thanks for linking up #weekendshare</text></comment>
<comment kind="praise"><author>Lorraine</author><text>Thank you for all the work you put into this website. It is appreciated.</text></comment>
<comment kind="praise"><author>Zach</author><url>https://zachpell.com</url><text>Solid article. Subscribed.</text></comment>
<comment kind="praise"><author>Bea</author><url>https://beasbusyhands.com</url><text>What a great idea! Thanks for the tutorial.</text></comment>
<comment kind="praise"><author>Marge</author><url>https://margesmusings.typepad.com</url><text>Enjoyed my visit today. Lovely post.</text></comment>
<comment kind="praise"><author>Kev</author><text>Top post mate</text></comment>
<comment kind="praise"><author>Alisha</author><url>https://alishaglows.com</url><text>Loved reading this! Great content as always.</text></comment>
<comment kind="praise"><author>Don</author><text>Very well written and informative. Thanks.</text></comment>
<comment kind="praise"><author>Pia</author><url>https://piapacks.de</url><text>Great blog post! Makes me want to go back.</text></comment>
<comment kind="praise"><author>Wendy</author><url>https://wendyswindowsill.com</url><text>This is wonderful, thank you so much for sharing your story.</text></comment>
<comment kind="praise"><author>Arjun</author><url>https://arjunm.github.io</url><text>Amazing article, thank you!</text></comment>
<comment kind="praise"><author>Claire</author><text>Really interesting, I look forward to reading more.</text></comment>
<comment kind="praise"><author>Missy</author><url>https://missyandthemutts.com</url><text>Aww, so sweet! Great pictures.</text></comment>
<comment kind="praise"><author>Hugo</author><text>Nice post!</text></comment>
<comment kind="praise"><author>Rae</author><url>https://raewritesitdown.com</url><text>Excellent points. Great post, Dana!</text></comment>
<comment kind="praise"><author>Beth</author><url>https://bethsbrightside.com</url><text>Very helpful tips, thanks so much!</text></comment>
<comment kind="praise"><author>Gordon</author><text>Been following your blog for years. Keep writing!</text></comment>
<comment kind="praise"><author>Lily</author><url>https://lilyinlayers.com</url><text>You look amazing! Love the whole outfit.</text></comment>
<comment kind="praise"><author>Jan</author><url>https://jansjottings.co.nz</url><text>A very interesting and informative post, thank you Sue.</text></comment>
<comment kind="praise"><author>Femi</author><text>Great content. God bless you.</text></comment>
<comment kind="praise"><author>Holly</author><url>https://hollyhomeagain.com</url><text>Thanks for the great post! Happy Friday!</text></comment>
<comment kind="praise"><author>Connie</author><text>What a wonderful blog you have. My sister sent me here and I've been reading all evening.</text></comment>
<comment kind="praise"><author>Max</author><url>https://maxbrenn.io</url><text>Good stuff, thanks!</text></comment>
<comment kind="praise"><author>Tricia</author><url>https://triciastable.com</url><text>Looks delicious and so easy. Thank you for sharing!</text></comment>
<comment kind="praise"><author>Ola</author><url>https://olaszyje.pl</url><text>Beautiful post! Have a nice day :)</text></comment>
<comment kind="sign-off"><author>Ellie</author><url>https://elliesedit.co.uk</url><text>That green is so good on you, I'd never have thought to wear it with tan boots.

Ellie x
https://elliesedit.co.uk</text></comment>
<comment kind="sign-off"><author>Dana @ Two Dimes Daily</author><url>https://twodimesdaily.com</url><text>Congrats on a solid month! Our grocery line blew up too. Are you counting the employer match in that savings rate?</text></comment>
<comment kind="sign-off"><author>Meg</author><url>http://megsmantel.blogspot.com</url><text>The wreath turned out beautifully, and I love that you used what was in the yard.
Meg
megsmantel.blogspot.com</text></comment>
<comment kind="sign-off"><author>Rob from Slow Lane Money</author><url>https://www.slowlanemoney.com</url><text>Hey Sam, nice recap. I ran the same numbers for a 15 year loan last spring and landed somewhere different, mostly because of taxes: https://www.slowlanemoney.com/fifteen-or-thirty</text></comment>
<comment kind="sign-off"><author>Priya</author><url>https://priyaplates.com</url><text>Oh these look so soft! I always overbake mine.

www.priyaplates.com</text></comment>
<comment kind="sign-off"><author>mrs30by40</author><url>https://thirtybyforty.blog</url><text>Your traffic doubled and you only posted twice? Teach me! Was it all Pinterest or is search picking up?</text></comment>
<comment kind="sign-off"><author>Jess</author><url>https://jessjustreads.com</url><text>I had the same trouble with the middle third but the ending won me back. My review is here if you want to compare notes https://jessjustreads.com/2023/05/salt-orchard</text></comment>
<comment kind="sign-off"><author>Carl @ Debt Free Dad Jokes</author><url>http://www.debtfreedadjokes.com</url><text>We paid off the credit card first too, even though the math said car loan. The quick win kept us going. Good luck with the rest!</text></comment>
<comment kind="sign-off"><author>Amy</author><url>https://amyatnumbernine.com</url><text>Happy blog birthday! Five years is such an achievement.

Amy | https://amyatnumbernine.com</text></comment>
<comment kind="sign-off"><author>Nina @ ninaknots.com</author><url>https://ninaknots.com</url><text>I'm new to blogging and still working out plugins and hosting, so this was really reassuring. Did you move your old comments over by hand?</text></comment>
<comment kind="sign-off"><author>Lucy</author><url>https://lucylaces.com</url><text>I've been wanting to try this cleanser for ages but my skin hates fragrance. Does it smell strong?

&lt;a href="https://lucylaces.com"&gt;Lucy Laces&lt;/a&gt;</text></comment>
<comment kind="sign-off"><author>The Thrifty Welder</author><url>https://thriftywelder.com/about</url><text>Side income reports are my favorite kind of post. Forty bucks is forty bucks! My first month selling online I made six.</text></comment>
<comment kind="sign-off"><author>Gwen</author><url>https://gwengoesslow.com</url><text>We stayed two streets from there and never found that bakery, gutted.
Gwen xx
http://gwengoesslow.com</text></comment>
<comment kind="sign-off"><author>dividend gardener</author><url>https://dividendgardener.blogspot.com</url><text>Nice progress Tom. I trimmed that same utility stock in March and have been second guessing it since.</text></comment>
<comment kind="sign-off"><author>Sandy</author><url>https://sandysscraps.blogspot.com</url><text>Love the layering on this one! Here is mine for the week: https://sandysscraps.blogspot.com/2022/03/spring-tags.html</text></comment>
<comment kind="sign-off"><author>Marco (Frugal Fiddler)</author><url>https://www.frugalfiddler.net/</url><text>Congratulations to you both! Check whether your insurance covers the pump, ours did and nobody told us.

Cheers,
Marco</text></comment>
<comment kind="sign-off"><author>Tilly</author><url>https://instagram.com/tillythrows</url><text>Tried your glaze combo on Saturday and it came out of the kiln exactly like the photo. Thrilled.</text></comment>
<comment kind="sign-off"><author>Ros</author><url>https://rosrambles.uk</url><text>I've featured this in my monthly roundup, hope that's ok! https://rosrambles.uk/june-favourites</text></comment>
<comment kind="sign-off"><author>fire by fifty5</author><url>https://firebyfifty5.com</url><text>Thanks for the honest review of the app. I signed up for the bonus, made about three dollars and deleted it.</text></comment>
<comment kind="sign-off"><author>Kim</author><url>https://kimkeepsbees.com</url><text>So sorry you lost the hive. We lost two the same winter and I still don't know why.

Kim
https://kimkeepsbees.com</text></comment>
<comment kind="link"><author>Ned</author><text>https://www.youtube.com/watch?v=k3Qp0aZt7Lw</text></comment>
<comment kind="link"><author>Olga</author><text>Obligatory: https://www.youtube.com/watch?v=Zr81mXc2fQo</text></comment>
<comment kind="link"><author>rk</author><text>Did you consider Zola? One binary and no plugins to break. https://www.getzola.org/</text></comment>
<comment kind="link"><author>Bart</author><text>The project moved, it lives at https://tidewater-lang.org/ now</text></comment>
<comment kind="link"><author>Simone</author><text>There's a good talk on exactly this, the relevant bit starts around minute 20 https://youtu.be/Hq7dLm02xVc</text></comment>
<comment kind="link"><author>jens</author><text>https://caddyserver.com/ does the certificates for you, I deleted my whole cron job</text></comment>
<comment kind="link"><author>Paul D</author><text>Your second link is dead. I think this is the same page: https://docs.quarrydb.io/guide/locks</text></comment>
<comment kind="link"><author>Ama</author><text>For anyone in the UK, https://www.citizensadvice.org.uk/ helped me with the same letter for free.</text></comment>
<comment kind="link"><author>Viktor</author><text>Related: https://blog.feldspar.dev/2021/clocks-lie/</text></comment>
<comment kind="link"><author>Marisol</author><text>I use https://excalidraw.com for these kinds of diagrams. Not affiliated, just like it.</text></comment>
<comment kind="link"><author>tobi</author><text>see also https://semver.org</text></comment>
<comment kind="link"><author>Hal</author><text>I filed a bug about this two years ago, more votes might help: https://bugs.lanternapp.org/show_bug.cgi?id=48113</text></comment>
<comment kind="link"><author>Yusuf</author><text>We switched to https://www.sqlite.org/ for the tests and the suite went from nine minutes to two.</text></comment>
<comment kind="link"><author>Greta</author><text>This is the video my physio sent me for the same stretch https://www.youtube.com/watch?v=p9TtR4nB1eE</text></comment>
<comment kind="link"><author>Ian M</author><text>Someone on reddit took one apart, pictures here: https://www.reddit.com/r/fixit/comments/x81kq2/inside_the_pump/</text></comment>
<comment kind="link"><author>Cho</author><text>Screenshot of what I'm seeing: https://imgur.com/a/Tq4mZ8r</text></comment>
<comment kind="link"><author>Lars P</author><text>Your post got me to finally write down how we do it, a bit differently: https://larsp.dev/posts/release-trains/</text></comment>
<comment kind="link"><author>Dot</author><text>The pattern is free on the designer's site, https://woolandwren.net, under Hats.</text></comment>
<comment kind="link"><author>anon</author><text>The author replied here https://twitter.com/mkellow/status/1318822901</text></comment>
<comment kind="link"><author>Renzo</author><text>Have you looked at https://syncthing.net/ ? It would replace both of your scripts.</text></comment>
<comment kind="link"><author>Abby</author><text>The museum has the whole map scanned at https://collections.harbourmuseum.org/item/2291 and you can zoom right in on your street.</text></comment>
<comment kind="link"><author>Piet</author><text>I turned your snippet into a small package, with credit: https://www.npmjs.com/package/tidy-slugs</text></comment>
<comment kind="link"><author>Suki</author><text>Source for the 40% figure? The study I know says half that https://www.sciencedirect.com/science/article/pii/S0195666319</text></comment>
<comment kind="link"><author>Gus</author><text>Thanks for this. For Mac people the equivalent is at https://brew.sh/</text></comment>
<comment kind="contact"><author>Helen Marsh</author><text>I think the man on the left is my grandfather. Could you email me at helen.marsh52@gmail.com? I have the other half of that photograph.</text></comment>
<comment kind="contact"><author>Ted</author><text>Got the same message this morning from billing@parcel-redeliver.net. Reported it.</text></comment>
<comment kind="contact"><author>Joanne</author><text>The number they gave me was 800-555-0142 and it rang through to a man eating his lunch. Definitely not the bank.</text></comment>
<comment kind="contact"><author>Mirek</author><text>Is first.last+tag@mail.co.uk accepted by your pattern? Mine rejects it and I cannot see why.</text></comment>
<comment kind="contact"><author>Ruth</author><text>My subscription emails stopped in May. The address is ruthb@fastmail.com if you can check.</text></comment>
<comment kind="contact"><author>Al</author><text>I have a spare manual for that model, happy to post it to you. al.benning at outlook dot com</text></comment>
<comment kind="contact"><author>Cass</author><text>If anyone reading this is in that place tonight, Samaritans are on 116 123. They picked up for me at 3am.</text></comment>
<comment kind="contact"><author>Owen</author><text>Our family WhatsApp group has been arguing about this post since breakfast, so thanks for that.</text></comment>
<comment kind="help"><author>sandeep</author><text>hello sir, i followed all the steps but getting blank page after login. please tell me what i am doing wrong</text></comment>
<comment kind="help"><author>Nguyen</author><text>Hi, can you share full source code of this example? I am student and need for understand. Thank you</text></comment>
<comment kind="help"><author>faisal khan</author><text>i want to run this job every day at 9 only for active users, how can i do this? please guide</text></comment>
<comment kind="help"><author>Wanjiru</author><text>Please can someone help me, the dough is not rising and I have guests at six</text></comment>
<comment kind="help"><author>ahmed</author><text>Hi there, is it possible to use the same for multiple database? kindly give one example</text></comment>
<comment kind="help"><author>Luis</author><text>Hello, good article. I have a doubt, this work also in shared hosting or I need VPS?</text></comment>
<comment kind="help"><author>meena s</author><text>can you please make a post on how to export the report to excel. it will be very helpful for us</text></comment>
<comment kind="help"><author>Igor</author><text>What theme do you use on this blog? And is it static or wordpress?</text></comment>
<comment kind="help"><author>Tariq</author><text>Dear author, I need your help regarding my project. The service stops after 20 minutes with no log. Any idea?</text></comment>
<comment kind="help"><author>Jun</author><text>which software did you use to draw the pictures in this post?</text></comment>
<comment kind="help"><author>bhavesh</author><text>Not working for me. I have tried in chrome and firefox both. Please help asap</text></comment>
<comment kind="help"><author>Marta</author><text>Hi! Do you have an RSS feed? I couldn't find it and I don't want to miss part two.</text></comment>
<comment kind="language"><author>Иван</author><url>https://ivanpishet.ru</url><text>Отличная статья, спасибо большое!</text></comment>
<comment kind="language"><author>Оля</author><url>https://olyavyazhet.blogspot.com</url><text>Какая красота! Всегда с удовольствием читаю ваш блог.</text></comment>
<comment kind="language"><author>Сергей</author><text>Подскажите, а где можно купить такую деталь? В нашем городе нигде нет, а заказывать из Китая долго.</text></comment>
<comment kind="language"><author>Дмитрий</author><url>https://dkorn.dev</url><text>У меня на сайте была та же ошибка, помогло обновление пакета. Очень полезная информация.</text></comment>
<comment kind="language"><author>Наталья</author><text>Делала по вашему рецепту на день рождения, гости были в восторге. Только сахара положила меньше.</text></comment>
<comment kind="language"><author>Андрій</author><url>https://andriykodyt.com.ua</url><text>Дякую за статтю, дуже корисно. Чекаю на продовження.</text></comment>
<comment kind="language"><author>Мария</author><url>https://mariagotvi.bg</url><text>Много хубава рецепта, ще я пробвам в неделя.</text></comment>
<comment kind="language"><author>Milica</author><url>https://milicaputuje.rs</url><text>Divan tekst, baš sam uživala. Koliko dana je dovoljno za taj kraj?</text></comment>
<comment kind="language"><author>سلمى</author><url>https://salmatadwin.net</url><text>شكرا جزيلا، مقال رائع</text></comment>
<comment kind="language"><author>يوسف</author><text>شكرا لك</text></comment>
<comment kind="language"><author>Omar</author><url>https://omarcodes.me</url><text>جربت الطريقة الثانية ونجحت معي، لكن هل تعمل على الإصدار القديم؟</text></comment>
<comment kind="language"><author>مریم</author><url>https://maryamminevisad.ir</url><text>خیلی ممنون، مطلب مفیدی بود. منتظر قسمت بعدی هستم</text></comment>
<comment kind="language"><author>Bilal</author><text>بہت شکریہ، آپ نے بہت آسان الفاظ میں سمجھایا</text></comment>
<comment kind="language"><author>נועה</author><url>https://noamevashelet.co.il</url><text>פוסט מקסים, תודה ששיתפת!</text></comment>
<comment kind="language"><author>Rina</author><url>https://rinadirumah.blogspot.com</url><text>Wah makasih infonya kak, bermanfaat banget buat aku yang baru mulai</text></comment>
<comment kind="language"><author>Agus</author><text>mantap gan, udah dicoba dan berhasil</text></comment>
<comment kind="language"><author>Dewi</author><url>https://dewijalanjalan.com</url><text>Jadi kangen kampung halaman lihat fotonya. Dulu tiap sore main di sungai itu sama adik</text></comment>
<comment kind="language"><author>Fajar</author><url>https://fajarngoding.my.id</url><text>Bang, kalau pakai versi yang lama bisa juga nggak? Punya saya error terus pas dijalankan</text></comment>
<comment kind="language"><author>Wulan</author><url>https://catatanwulan.web.id</url><text>Semangat terus ya mbak, ceritanya bikin aku ikut nangis. Semoga ibunya cepat sembuh</text></comment>
<comment kind="language"><author>Hendra</author><text>wkwk sama persis kayak gue, udah tiga kali salah beli ukuran</text></comment>
<comment kind="language"><author>Aina</author><url>https://ainabercerita.blogspot.com</url><text>Sedapnya nampak! Nanti hujung minggu saya nak cuba buat untuk anak-anak.</text></comment>
<comment kind="language"><author>Liza</author><url>https://kusinaniliza.com</url><text>Salamat po sa recipe, nagustuhan ng mga anak ko!</text></comment>
<comment kind="language"><author>Baraka</author><url>https://barakaandika.co.tz</url><text>Nimejifunza mengi leo, asante kwa kuandika.</text></comment>
<comment kind="language"><author>Thảo</author><url>https://thaodoc.wordpress.com</url><text>Bài viết hay quá, cảm ơn bạn đã chia sẻ nhé.</text></comment>
<comment kind="language"><author>Minh</author><text>Cho mình hỏi bước thứ ba làm trên điện thoại được không ạ?</text></comment>
<comment kind="language"><author>ต้น</author><url>https://tonpaitiew.net</url><text>บทความดีมากครับ อ่านเข้าใจง่าย</text></comment>
<comment kind="language"><author>민지</author><url>https://minji-bakes.tistory.com</url><text>사진이 너무 예뻐요. 주말에 저도 만들어 볼게요.</text></comment>
<comment kind="language"><author>小林</author><url>https://xiaolinbiji.cn</url><text>写得很好，感谢博主分享，学习了。</text></comment>
<comment kind="language"><author>阿杰</author><text>请问这个网站是用什么搭建的？我也想做一个自己的博客。</text></comment>
<comment kind="language"><author>さくら</author><url>https://sakura-gohan.jp</url><text>いつも楽しく拝見しています。素敵な記事をありがとうございます。</text></comment>
<comment kind="language"><author>Pooja</author><url>https://poojakirasoi.in</url><text>बहुत अच्छी जानकारी दी आपने, धन्यवाद।</text></comment>
<comment kind="language"><author>Tanvir</author><url>https://tanvirlikhi.com</url><text>খুব সুন্দর লিখেছেন, অনেক কিছু জানলাম।</text></comment>
<comment kind="language"><author>Kavya</author><url>https://kavyapakkam.blogspot.com</url><text>அருமையான பதிவு, மிக்க நன்றி.</text></comment>
<comment kind="language"><author>Nino</author><url>https://ninoskitchen.ge</url><text>ძალიან კარგი სტატიაა, მადლობა.</text></comment>
<comment kind="language"><author>Eleni</author><url>https://elenitaxidevei.gr</url><text>Υπέροχες φωτογραφίες, μπράβο σου!</text></comment>
<comment kind="language"><author>Aino</author><url>https://ainonpuutarha.fi</url><text>Kiitos ihanasta postauksesta! Meillä on vielä lunta maassa.</text></comment>
<comment kind="language"><author>Zsófi</author><url>https://zsofisut.hu</url><text>Nagyon jó cikk, köszönöm! Holnap ki is próbálom.</text></comment>
<comment kind="language"><author>Ioana</author><url>https://ioanaciteste.ro</url><text>Foarte frumos scris. Mi-ai făcut poftă să recitesc cartea.</text></comment>
<comment kind="language"><author>Mette</author><url>https://mettestrikker.dk</url><text>Tak for et dejligt indlæg, den farve er så fin.</text></comment>
<comment kind="language"><author>Rūta</author><url>https://rutakepa.lt</url><text>Ačiū už receptą, pavyko iš pirmo karto.</text></comment>
<comment kind="language"><author>Emre</author><url>https://emreyaziyor.com</url><text>Güzel bir yazı olmuş, elinize sağlık.</text></comment>
<comment kind="language"><author>Lucía</author><url>https://luciaentrehilos.es</url><text>¡Excelente artículo! Muchas gracias por compartirlo, un abrazo.</text></comment>
<comment kind="language"><author>Bia</author><url>https://bianacozinha.com.br</url><text>Adorei o post, parabéns pelo blog! Beijos</text></comment>
<comment kind="language"><author>Chiara</author><url>https://chiarainvaligia.it</url><text>Bellissimo articolo, complimenti davvero.</text></comment>
<comment kind="language"><author>Manon</author><url>https://manonbouquine.fr</url><text>Super article, merci pour le partage ! Bonne journée</text></comment>
<comment kind="language"><author>Jörg</author><url>https://joergschraubt.de</url><text>Toller Beitrag, vielen Dank dafür! Viele Grüße aus Kassel</text></comment>
<comment kind="language"><author>Kasia</author><url>https://kasiapiecze.pl</url><text>Świetny wpis, bardzo przydatne informacje. Pozdrawiam!</text></comment>
<comment kind="language"><author>Femke</author><url>https://femkeleest.nl</url><text>Wat een leuk artikel, bedankt voor de tips!</text></comment>
<comment kind="long"><author>Maureen</author><url>https://maureenatsixty.wordpress.com</url><text>My husband left after twenty two years and for the first six months I told everybody I was fine. I wasn't eating and I had stopped opening the post. What turned it round was nothing dramatic. A neighbour asked if I would walk her dog while she had her hip done, so I had to be dressed and outside by eight every day.

I did see a counsellor in the end, through my doctor, and she was good, but honestly I think it was the dog. I wanted to say to the lady above who is hoping he will come back: I hoped that too, and I am now very glad he didn't. Thank you for writing about this so plainly. I wish I had found it three years ago.</text></comment>
<comment kind="long"><author>Derek</author><text>I lost about four thousand to one of these trading platforms in 2021 and want to add one thing to your list. After it happened I was contacted by three different people who said they could get the money back for a fee. They had my name and the exact amount, so I assume the first lot sold my details. My bank's fraud team told me nobody can reverse those transfers, whatever they claim.

I reported it, got a reference number, and that was the end of that. It took me a year to tell my wife the real figure. If you are reading this at two in the morning feeling stupid, you aren't, they do this all day for a living.</text></comment>
<comment kind="long"><author>Ines</author><url>https://inesdiz.pt</url><text>Diagnosed at 34, so a lot of this was familiar. The first medication did nothing but make me sleepy, the second worked for a year, and I am now on a lower dose of that plus physio twice a week. I wouldn't call it cured. I have maybe four bad days a month where it used to be twenty.

The part about relatives sending you articles made me laugh out loud. I have been recommended celery, magnets, and a man in Braga who hums. What I would add is to keep a diary before your first appointment, because the consultant had eleven minutes for me and the diary did more than anything I said.</text></comment>
<comment kind="long"><author>Konrad</author><url>https://konradw.net</url><text>We went through this migration last year with about forty services, and I'd push back a little on doing the database first. It sounds like the hard part so people want it out of the way, but it is also the one step you can't easily undo. We moved the stateless things first, ran both sides for a month and found all our DNS and timeout surprises while rolling back was still one line.

The other thing that bit us was cost. Traffic between zones was free in the old place and it very much is not now. Our write-up has the numbers, https://konradw.net/moving-house, though the short version is to read the bill every day for the first few weeks. Good post though, and the checklist at the end is better than the one we had.</text></comment>
<comment kind="long"><author>Patrice</author><text>I have managed people for fifteen years and I have come round to your view slowly. The yearly review was never where I learned anything about anyone. If something in it surprised the employee then I had failed in March, not in December. What we do now is twenty minutes every other week, their agenda first, and a shared page of notes that either of us can write in.

Pay is the piece I haven't solved. The company still wants a number from one to five for the budget, and everybody knows the number is what matters, so it leaks back into every conversation. I'd be interested to hear how your team handles that, or whether you just got lucky with your finance department.</text></comment>
<comment kind="long"><author>Shauna</author><url>https://shaunasfullhouse.com</url><text>Oh I needed this today! We tried for six years before our daughter came along and I remember sitting in the car outside every baby shower working up the nerve to go in. People mean so well and say such awful things. I prayed, I bargained, I drank a tea that tasted like a hedge. In the end it was a small operation and a very kind nurse called Bernadette.

I know it doesn't end that way for everyone and I'm not going to tell you it will. I just want you to know that I read every word and I'm thinking of you both. Take all the time off from the blog you need, we will still be here when you get back. Sending so much love from Ohio.</text></comment>
</comments>

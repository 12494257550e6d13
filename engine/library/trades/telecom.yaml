# What people ring a mobile, broadband, landline or TV provider about. The sentences are model-written.
broadband_down:
  name: your internet not working
  keywords: [internet down, broadband fault, no internet, broadband outage, connection dropping]
  examples:
    - my internet isn't working
    - I want to report an internet outage
    - I have no internet connection
    - I'm calling because my broadband is down
    - there's a red light on the box and nothing will load
    - internet's down
    - no broadband
    - none of us can get online
    - is there an internet outage in my area
    - hi I work from home and it went off in the middle of a meeting and I've unplugged it twice already
    - the connection drops every half hour
    - it says connected without internet
    - when will the fibre be back up
    - we've been offline since the thunderstorm
    - broadband fault
    - the modem just blinks and never locks on
    - I've tried a cable straight into the router and still get nothing
    - the whole street seems to have lost its internet
    - it cuts out every night about eleven
    - the LOS light is on
    - any update on the broadband fault I logged on Monday
    - the kids can't do their homework because every page says no connection
    - can you reset my internet from your end
    - hello dear the computer says it can't reach anything and the tablet's the same
    - DSL keeps losing sync
    - it was fine last night and this morning it's dead on every device
    - my shop's card machine is off because the broadband's gone
    - internet keeps disconnecting
    - third day with no web at the house

slow_broadband:
  name: slow internet
  keywords: [slow internet, slow broadband, speed test, buffering, lag, download speed]
  examples:
    - my internet is very slow
    - I'm calling about slow broadband
    - I want to report slow internet speeds
    - why is my internet so slow
    - everything takes forever to load
    - slow internet
    - I'm paying for five hundred meg and getting thirty
    - films keep buffering in the evening
    - my ping is terrible
    - hi it does work but it's crawling and my video calls freeze and go all robotic
    - broadband speed
    - are you throttling my home connection
    - uploading one photo takes five minutes
    - what speed should I be getting on this line
    - my son says his games are lagging
    - the speed test is way under the guaranteed minimum
    - it's like being back on dial-up
    - why does it grind to a halt after six o'clock
    - buffering
    - even plugged in with ethernet it's sluggish
    - downloads used to take minutes and now it's hours
    - since going to fibre it's actually slower
    - as soon as two of us are on it the whole thing bogs down
    - good morning I've been keeping a note of the speeds all week and they've not once gone above ten
    - I'm seeing a lot of packet loss
    - the little circle just spins and eventually the page comes up
    - can you check why my download rate has halved
    - high latency
    - the picture goes blurry whenever we stream anything

wifi_and_router:
  name: your wifi or router
  keywords: [wifi, router setup, wifi password, wifi extender, router settings, parental controls]
  examples:
    - I need help setting up my router
    - I want to change my wifi password
    - I'm calling about my router
    - my router isn't working
    - it's fine downstairs but doesn't reach the bedroom
    - wifi password
    - how do I set up the new hub
    - my printer won't join the network
    - can I get a booster
    - hi we've got thick stone walls and the minute you go in the kitchen the wifi disappears
    - I want to rename my network
    - router settings
    - which cable goes in which hole on this router
    - everything connects except my laptop
    - how do I block adult sites on the kids' devices
    - mesh wifi
    - my doorbell camera needs two point four gigahertz
    - can I use my own router instead of yours
    - the sticker with the wireless key has rubbed off
    - I think the neighbours are using our wifi
    - I need to open a port
    - where's the best place to put the router
    - set up a guest network
    - hello my granddaughter's visiting and wants to get her tablet on and I don't know what to tell her to type
    - we've got a dead spot in the home office
    - the extender won't pair
    - I pressed the reset pin and lost all my settings
    - how do I put the modem in bridge mode
    - can I make the wifi turn off at bedtime

mobile_signal:
  name: mobile signal
  keywords: [mobile signal, cell coverage, no service, dropped calls, mobile data not working, wifi calling]
  examples:
    - I have no signal on my phone
    - my mobile data isn't working
    - I'm calling about poor mobile signal
    - I want to report bad cell service
    - I have to stand in the garden to make a call
    - no signal
    - my cell says SOS only
    - is a mast down near me
    - calls keep dropping on my mobile
    - hi I used to get four bars at home and since last week it's one if I'm lucky
    - mobile data's not working
    - my texts won't send
    - what's the coverage like up in the hills
    - bad reception
    - it shows 5G but nothing loads when I'm out
    - people say my mobile goes straight to voicemail and it never rings
    - how do I turn on wifi calling
    - everyone at work on your network has lost service
    - I sound like I'm underwater on my cell
    - messages arrive hours late
    - when are you putting a tower in our town
    - it just says searching in the corner
    - I lose you at the same spot on the highway every day
    - yeah both our phones have had no bars since this morning and we've restarted them
    - network coverage
    - picture messages never come through
    - I can't get 4G indoors
    - has switching off 3G made it worse round here
    - emergency calls only

landline_fault:
  name: a landline fault
  keywords: [landline fault, no dial tone, home phone not working, crackling line, digital voice]
  examples:
    - my landline isn't working
    - I want to report a fault on my landline
    - I'm calling about my home phone not working
    - there's no dial tone
    - I pick up the receiver and there's nothing
    - no dial tone
    - the house phone's crackling so badly I can't hear
    - landline's dead
    - people say they get the engaged tone but I'm not on it
    - hello I'm ringing for my mother she's ninety and her home phone's been off since Sunday and she has no mobile
    - I can ring out on the landline but nobody can ring in
    - I keep hearing someone else's conversation
    - home phone fault
    - it gives one ring and then cuts off
    - since you moved us to digital voice the phone in the hall doesn't work
    - I've tried another handset in the test socket
    - there's a loud hum on the line
    - our fax line has stopped working
    - can you test my telephone line
    - the landline goes funny whenever it rains
    - I'm getting calls meant for the people down the road
    - my alarm pendant can't dial out through the phone socket
    - static on the home phone
    - good morning this is the surgery and both of our desk lines are silent
    - the cordless says check line
    - callers can hear me on the house phone but I can't hear them
    - the phone jack's come off the wall
    - crossed line
    - I'm borrowing next door's because our telephone's out of order

tv_fault:
  name: a TV problem
  keywords: [TV fault, set-top box, cable box, no picture, remote control, DVR, satellite dish]
  examples:
    - my TV isn't working
    - I'm having a problem with my TV box
    - I want to report a TV fault
    - there's no picture on my TV
    - the picture keeps breaking up into squares
    - TV's not working
    - my cable box is stuck on the starting screen
    - the remote's stopped doing anything
    - all my recordings have vanished
    - hi we sat down to watch the match and it says no satellite signal is being received
    - there's sound but the screen's black
    - set-top box
    - half the channels have an error code on them
    - the guide just says to be announced
    - I think the wind's moved the dish
    - their lips don't match the words
    - on demand won't play
    - can you send a refresh to my receiver
    - DVR problem
    - the box in the bedroom can't find the main one
    - it keeps telling me to insert the viewing card
    - how do I get these subtitles off
    - the telly box reboots itself every few minutes
    - hello I've pressed something and now it's all blue and I can't get my programmes
    - pair a new remote
    - it didn't tape the last episode
    - no picture
    - the cable's out on every television in the house
    - live TV freezes when I pause it

tv_packages:
  name: TV channels and packages
  keywords: [TV package, add channels, sports package, premium channels, pay-per-view, streaming add-on]
  examples:
    - I want to change my TV package
    - I'd like to add some channels
    - I'm calling about your TV packages
    - can I add the sports channels
    - I want to be able to watch the football
    - add sports
    - drop the movie channels
    - how do I order the fight on Saturday
    - which package has the history channel
    - hi we've got two hundred channels and watch about six so is there a smaller lineup
    - pay-per-view
    - do you carry any Spanish language stations
    - can I have the cartoons just for the school holidays
    - TV packages
    - how do I claim the streaming subscription that comes with it
    - why have you stopped carrying our local station
    - I'd like a second box so we can watch in another room
    - what's the extra for ultra HD
    - it says I need to subscribe to see this channel
    - the season's over so take the baseball off
    - is the cricket included in what I've got
    - premium channels
    - can I add television to my broadband
    - good evening my wife's keen on a drama everyone's talking about and we don't seem to get the side it's on
    - send me the channel lineup
    - is there a free trial of the cinema pack
    - I only want the basic channels
    - swap the kids' bundle for documentaries
    - can I pick channels one at a time

billing:
  name: a question about your bill
  keywords: [phone bill, bill query, unexpected charges, overcharged, itemised bill, price rise]
  examples:
    - I have a question about my phone bill
    - my phone bill is too high
    - I'm calling about my internet bill
    - I think I've been overcharged
    - it's normally forty and this month it's ninety
    - billing question
    - what are these premium text charges
    - I never rang any of these numbers
    - why's my first bill so much more than I was quoted
    - hi I was promised a discount when I signed up and it's not been on a single statement
    - itemised bill
    - you've put the price up in the middle of my contract
    - what's a broadcast fee
    - I'm being charged for a line I don't have
    - overcharged
    - can I get a credit for the days we had no service
    - I need a VAT invoice for my mobile
    - there's a film rental on here that nobody ordered
    - what does prorated mean
    - I thought those calls were included
    - some game company is billing me through my phone
    - you owe me a refund from last month's mistake
    - could you go through the charges with me line by line
    - hello I've been comparing the last three bills and they're all different though I do the same thing every month
    - why am I paying for a paper statement
    - my broadband bill hasn't arrived
    - all these taxes and surcharges don't look right
    - I've finished paying for the handset but the amount hasn't gone down

payments:
  name: payments
  keywords: [pay my bill, payment, autopay, direct debit, payment arrangement, overdue balance, suspended service]
  examples:
    - I want to pay my phone bill
    - I need to pay my internet bill
    - I'm calling to make a payment
    - can I pay my mobile bill
    - I'd like to pay for my broadband
    - pay my mobile bill
    - you've cut my phone off because I'm late
    - can I have until Friday to pay
    - put my cell on autopay
    - hi my wages didn't go in so the direct debit bounced and I want to sort it before you restrict anything
    - payment arrangement
    - I've got a new debit card for the monthly payment
    - how much is outstanding on my phone
    - I paid an hour ago when will the bar be lifted
    - can you move my due date to after payday
    - overdue balance
    - I'm out of work and can't cover the internet this month
    - could I split it into two payments
    - the money's left my bank but you say it's unpaid
    - I've had a text saying my service will be suspended
    - settle the cable bill
    - can I pay with cash at one of your stores
    - a collections agency is chasing me for my old contract
    - good morning I'd like to clear what's owing on my son's phone with my card
    - change the account the direct debit comes from
    - when's the next payment going out
    - what's the minimum to get my line turned back on
    - card payment
    - I've got behind and want to catch up a bit each week

top_up:
  name: pay as you go top-ups
  keywords: [top up, pay as you go, prepaid refill, phone credit, top-up voucher, airtime]
  examples:
    - I want to top up my phone
    - I need to add credit to my phone
    - my top-up hasn't gone through
    - I'm calling about a top-up
    - I've run out of credit
    - top up my phone
    - the voucher code won't go through
    - put ten pounds on please
    - prepaid refill
    - hi I bought twenty at the petrol station this morning and it still says I haven't enough to make a call
    - where's all my credit gone
    - how do I check what's left on pay as you go
    - I topped up the wrong number
    - does the credit expire if I don't use it
    - airtime
    - I've scratched the card too hard and can't read the PIN
    - can I add money to my daughter's prepaid
    - set up auto top-up
    - my bundle didn't renew though there was enough on there
    - can I borrow a bit of credit until tomorrow
    - what's the smallest refill you do
    - I only keep it for emergencies and it says the balance is zero
    - reload my phone
    - hello I usually get my grandson to put the money on but he's away so can you do it
    - turn my credit into a thirty-day pack
    - can I send some of my balance to a friend
    - buy more minutes for my prepaid
    - which shops sell your vouchers
    - the top-up was taken twice

change_plan:
  name: changing your plan
  keywords: [change plan, more data, data allowance, add a line, faster broadband, contract renewal, SIM only]
  examples:
    - I want to change my plan
    - I need more data
    - I'm calling about upgrading my plan
    - can I switch to a cheaper plan
    - I keep running out of data by the twentieth
    - change my plan
    - is there anything cheaper I could move to
    - I'd like to go unlimited
    - add a line for my daughter
    - hi my contract's nearly up and I'm happy to stay if you can do me a better price
    - can I go up to the gigabit package
    - SIM only
    - I never use all these minutes
    - how many gigs have I got left this month
    - data add-on
    - what would a family plan cost for four of us
    - I want to keep this phone and just pay for the airtime
    - new customers get a better deal than I do
    - does my plan include hotspot
    - downgrade my broadband
    - do you have a plan for over fifty-fives
    - put a spending cap on my son's line
    - renew my contract
    - hello we're both working from home now so I think we need to move up a tier
    - would I save by bundling the mobile and internet
    - I'd like anytime calls added to the home phone
    - switch me from prepaid to monthly
    - what's included in my allowance
    - I've had a text that I'm at ninety percent and need some extra

phone_upgrade:
  name: a new phone or upgrade
  keywords: [phone upgrade, new handset, upgrade eligibility, trade-in, device financing, pre-order]
  examples:
    - I want to upgrade my phone
    - I'd like to get a new phone
    - I'm calling about a phone upgrade
    - can I upgrade my handset yet
    - am I due an upgrade
    - new phone
    - I've had this one four years and fancy something newer
    - what would you give me for my old handset
    - do you have the latest model in blue
    - hi I'm after something simple with big buttons for my dad nothing fancy
    - trade-in
    - can I upgrade early
    - how much a month for the folding one
    - I want one with a better camera
    - pre-order
    - is there anything to pay up front on the handset
    - can I buy a phone outright from you
    - how much is left on my device before I can swap it
    - I'm looking for a tablet on contract
    - which phones can I get for under thirty a month
    - handset upgrade
    - do you sell refurbished ones
    - I saw an advert for a free phone when you hand in your old one
    - yeah my kid's turning thirteen and I promised her a first smartphone so what have you got
    - I'd like the smartwatch to go with it
    - is the bigger storage version in stock
    - can I finance it over three years
    - my trade-in was valued lower than you said
    - time I got myself a 5G handset

device_repair:
  name: a broken phone
  keywords: [phone repair, cracked screen, faulty handset, warranty, device insurance, battery problem]
  examples:
    - my phone is broken
    - I need to get my phone repaired
    - I'm calling about a phone repair
    - I've cracked my phone screen
    - I've dropped it and the screen's in bits
    - phone repair
    - my mobile won't turn on
    - it went in the washing machine
    - the battery's flat by lunchtime
    - hi I've only had this handset five months and it keeps restarting by itself is that under warranty
    - cracked screen
    - it won't charge unless I hold the cable at an angle
    - what's the excess on a damage claim
    - is my phone back from being fixed
    - faulty handset
    - can I have a loan phone while mine's away
    - the touchscreen doesn't respond down one side
    - it gets too hot to hold
    - the camera only shows black
    - it's been stuck on the logo since the update
    - does my protection plan cover water damage
    - the back's bulging
    - the speaker's blown
    - hello the replacement you sent has a green line down the display just like the first one
    - I ran over my cell with the truck
    - how much to put a new battery in
    - the volume button's fallen off
    - my tablet's frozen and won't reset

lost_or_stolen_phone:
  name: a lost or stolen phone
  keywords: [lost phone, stolen phone, block my phone, blacklist handset, suspend a lost line]
  examples:
    - I've lost my phone
    - I need to report a stolen phone
    - my phone has been stolen
    - I'm calling about a lost phone
    - someone snatched it out of my hand
    - stolen phone
    - I've left my mobile in a taxi
    - block my handset before anyone uses it
    - lost my cell
    - hi I'm on my friend's phone because mine was in my bag and the bag's been taken
    - can you track where it is
    - the police want the IMEI for the theft report
    - I've found it again so can you lift the block
    - my son's phone went missing at school
    - will I have to pay for calls the thief made
    - blacklist a phone
    - I've turned the house upside down and it's nowhere
    - it went over the side of the boat and it's gone
    - I was pickpocketed last night
    - how do I claim for a stolen handset
    - suspend the line until it turns up
    - they broke into the car and took both our mobiles
    - can you wipe it so they can't get at my photos
    - good morning one of our staff has mislaid a company mobile and we need it barred
    - missing phone
    - I put it down in the bar and when I looked round it wasn't there
    - a stranger answers when I ring my own number
    - I got mugged and they have my phone
    - it must have fallen out of my pocket on the train

sim_card:
  name: your SIM card
  keywords: [SIM card, eSIM, SIM activation, replacement SIM, PUK code, SIM swap]
  examples:
    - I need a new SIM card
    - my SIM card isn't working
    - I want to activate my SIM
    - I'm calling about my SIM card
    - it says no SIM inserted
    - PUK code
    - I need to activate the new SIM
    - the little card's too big for my new phone
    - eSIM
    - hi my toddler got hold of it and put the PIN in wrong three times and now it wants some other code
    - send me a replacement SIM
    - the QR code won't scan
    - how do I move my eSIM to another handset
    - SIM not provisioned
    - I put the chip in yesterday and it still isn't live
    - can I get a nano size
    - I cut it down with scissors and ruined it
    - how do I get the tray open
    - SIM swap
    - it's been in a drawer for a year will the SIM still work
    - I deleted the mobile plan profile by mistake
    - what's the default SIM PIN
    - can I have two numbers on a dual SIM phone
    - hello you posted me a new card and said the old one would stop so what do I do with it
    - invalid SIM message
    - I'd rather have a physical card than the digital one
    - my SIM's blocked
    - will I lose the contacts saved on the card
    - the gold bit's scratched and it keeps saying SIM failure

number_transfer:
  name: keeping or changing your number
  keywords: [keep my number, port number, PAC code, transfer PIN, change number, number porting]
  examples:
    - I want to keep my number
    - I need my PAC code
    - I'm calling about transferring my number
    - can I change my mobile number
    - I want to bring my old number with me
    - PAC code
    - port my number
    - I've had the same one for twenty years and don't want to lose it
    - I need a transfer PIN
    - hi it was supposed to move across on Tuesday and I'm still on the temporary number
    - how long does porting take
    - can I have a different mobile number
    - the other carrier says the port was rejected
    - I've got the code from my last network who do I give it to
    - keep my number
    - can our landline number come over to you
    - half my calls still go to the old phone since the transfer
    - I'd like one that's easy to remember
    - can I get a local area code
    - my number's been ported away and I didn't ask for it
    - I'm leaving my job and want to take the work number as my own
    - change my phone number
    - what account details does the new carrier need to move the number
    - good afternoon you've given us a new number and all our stationery has the old one can we get it back
    - my switching code's expired
    - can I choose the day the number moves
    - stop the port
    - is there a fee for a fresh number
    - we've got ten business numbers to move across

unlock_phone:
  name: unlocking a phone
  keywords: [unlock phone, network unlock, unlock code, carrier lock, unlocked handset]
  examples:
    - I want to unlock my phone
    - I need an unlock code
    - I'm calling about getting my phone unlocked
    - can you unlock my phone
    - I want to use this handset on another network
    - unlock my phone
    - it's asking for a network unlock code
    - is my phone locked to you
    - I bought it second-hand and it only works with your cards
    - hi I've paid the device off and I'm giving it to my sister who's with a different company
    - carrier unlock
    - how long before it's eligible to be unlocked
    - the unlock code you sent didn't work
    - do you charge for unlocking
    - I put another provider's SIM in and it says not supported
    - I'm selling it and the buyer wants it open to all networks
    - network lock
    - why was my unlock request denied
    - can you unlock it if I'm no longer a customer
    - I'm being deployed and need the carrier restriction removed
    - are your phones sold unlocked
    - it's been a week since I asked for it to be unlatched
    - the settings say carrier locked
    - hello I found my old mobile in a cupboard and it's tied to you and I'd like it freed up
    - can a prepaid phone be unlocked
    - I've got the IMEI here for the unlock
    - take the network restriction off my tablet
    - where do I type the unlocking code
    - my new provider says you have to release the handset first

roaming:
  name: roaming and international calls
  keywords: [roaming, using phone abroad, international calls, travel pass, roaming charges, international plan]
  examples:
    - I want to use my phone abroad
    - I need to turn on roaming
    - I'm calling about roaming charges
    - my phone isn't working abroad
    - I'm off to Spain next week will my phone work
    - roaming
    - I've just landed and it won't connect to anything
    - how much is it to ring India
    - do I pay extra for data in Mexico
    - hi we're going on a cruise and I've heard horror stories about what it costs at sea
    - international plan
    - is Turkey counted as Europe
    - I came back from vacation to a huge roaming charge
    - add a travel pass for ten days
    - using my phone abroad
    - does it cost me to receive calls while I'm overseas
    - I live near the border and it keeps picking up a foreign network
    - I've hit the data limit here in Thailand
    - my daughter's studying in France for a year what's best for her mobile
    - turn off roaming
    - I can't dial international numbers
    - is there a cheap way to call family in Nigeria
    - which local network should I pick over here
    - good morning I travel to Canada a lot for work and the daily fee is adding up
    - are texts home free from Australia
    - overseas calling rates
    - how long can I be out of the country on my normal allowance
    - what do I dial in front of the number when I'm away
    - we've got a layover in Dubai and I'd like to use maps

new_service:
  name: ordering new service
  keywords: [new customer, order broadband, sign up, check availability, fibre availability, new internet service]
  examples:
    - I want to sign up for internet
    - I'd like to order broadband
    - I'm calling about getting new internet service
    - can I get broadband at my address
    - can I get fibre at my address
    - sign up for internet
    - I'm not with you yet but I'm thinking about it
    - what broadband deals do you have for new customers
    - new service
    - hi a leaflet came through the door saying you've cabled our road and I'd like to know more
    - we've never had the internet and the grandchildren say we should
    - I want to switch to you from my current provider
    - do you serve rural areas
    - order broadband
    - I'd like a home phone put in
    - is there a nine-month contract for students
    - do you run a credit check to join
    - how soon could you get us connected if I order today
    - I'm opening a shop and need lines and internet
    - my neighbour has you and says it's good so I'd like the same
    - when's full fibre coming to our village
    - quote for TV and internet
    - I'd like to open a mobile account with you
    - hello the website says you're not available here but the flat upstairs has it
    - will you buy me out of my old contract if I join
    - is there a setup fee for first-time customers
    - do you do home internet over 5G
    - become a customer
    - we're shopping around for a provider

engineer_visit:
  name: an installation or engineer visit
  keywords: [engineer appointment, technician visit, installation date, reschedule installation, missed appointment]
  examples:
    - I need to book an engineer
    - I want to reschedule my installation
    - I'm calling about my technician appointment
    - when is the engineer coming
    - I've waited in all day and nobody's come
    - engineer appointment
    - what time is the technician arriving
    - I need to move my install to next week
    - do I have to be home for the installation
    - hi I've got someone booked for Thursday morning but I've been called into work
    - where's my installer
    - will they need to drill through the wall
    - can I get an earlier installation date
    - the window was eight to twelve and it's nearly one
    - reschedule the tech
    - he said he'd come back with a longer ladder and never did
    - do you do Saturday visits
    - cancel the engineer we don't need him now
    - can he ring me when he's on his way
    - how long does the fitting take
    - I missed the knock and found a card
    - confirm my appointment
    - can my teenage son let the technician in
    - hello this is the third time the install's been put back and I've taken a day off for each one
    - installation date
    - can I choose which room they put the socket in
    - tell the engineer to use the side gate
    - the outside work's done so when's the inside bit
    - will I be charged for the call-out

orders_and_returns:
  name: a delivery or equipment return
  keywords: [order tracking, delivery, return equipment, returns label, router delivery, send back a phone]
  examples:
    - I need to return my equipment
    - my new phone hasn't arrived
    - I'm calling about my router delivery
    - I want to track my phone order
    - my new phone was meant to come yesterday
    - track my handset order
    - how do I send the router back
    - it says delivered but there's no parcel
    - returns label
    - hi I've opened the package and it's the wrong colour and the wrong model
    - has my hub been dispatched
    - where do I drop off the cable box
    - I posted the equipment weeks ago and you say you haven't had it
    - I don't like this phone can I return it within fourteen days
    - equipment return
    - the courier left it out in the rain
    - there was no power lead in the box
    - can it go to a pickup point instead
    - you've sent two routers
    - do you want the old modem back
    - is my handset still on back order
    - the returns bag never turned up
    - does someone have to sign for it
    - good afternoon I ordered a tablet last night and I'd like to stop it before it ships
    - delivery update
    - the self-install kit hasn't arrived
    - do I include the remote and the cables when I send it in
    - the tracking hasn't moved in four days

moving_service:
  name: moving your service to a new home
  keywords: [moving home, home move, transfer service, move broadband, relocate service]
  examples:
    - I want to move my broadband
    - I need to transfer my internet to another address
    - I'm calling about moving my service
    - I'm moving house and need my internet moved
    - we're moving next month and want to take the broadband with us
    - home move
    - transfer my internet to the new apartment
    - will there be a gap between the old house and the new one
    - do I pack the router or leave it
    - hi we exchange contracts on Friday and I need to be online at the new place from day one
    - taking my line to a new house
    - is there a fee to move my service
    - does my contract start again if I move
    - our moving date has slipped
    - relocate my cable
    - I'm only going two floors up in the same building
    - can I have it running at both addresses for a week
    - will I get the same package where we're going
    - does the dish come with us
    - how much notice do you need for a house move
    - mum's going into a sheltered flat and wants her phone and telly set up there
    - we've moved and the service is still live at the old place
    - our office is relocating across town
    - hello the sale's fallen through so we're staying put and I need to undo the move
    - the people we're buying from are with you too can we just take over
    - shift my broadband
    - the removal van's booked for the ninth so it needs switching over then
    - we're renting for six months between houses can it follow us twice
    - I've got a new place and want to bring everything along

cancel_service:
  name: cancelling your service
  keywords: [cancel service, cancel contract, leaving, early termination fee, disconnect service, give notice]
  examples:
    - I want to cancel my service
    - I'd like to cancel my contract
    - I need to cancel my internet
    - I'm calling to cancel my broadband
    - I want to cancel my broadband
    - cancellations
    - I've had enough and I'm going elsewhere
    - what would it cost to get out of my contract early
    - disconnect my cable
    - hi we only ever stream these days so we'd like to finish with you altogether
    - this is my thirty days' notice
    - I'm leaving the country for good and won't need the phone
    - early termination fee
    - close my mobile account
    - nobody uses the landline so get rid of it
    - I cancelled last month and it's still active
    - can I leave without a penalty since you raised the price
    - I signed up last week and I've changed my mind
    - end my contract
    - when's the earliest I can walk away for free
    - shut down one of the lines on the account
    - I don't want any offers I just want it stopped
    - I'm moving in with my partner who already has internet so mine can go
    - good morning the business is closing at the end of the month and we need all the services ceased
    - retentions
    - I've signed with another company
    - don't let it roll over when the term's up
    - what day will it actually be switched off now I've given notice
    - terminate service

calling_features:
  name: voicemail and calling features
  keywords: [voicemail, call forwarding, call blocking, caller ID, call waiting, nuisance calls]
  examples:
    - I need help with my voicemail
    - my voicemail isn't working
    - can I set up call forwarding
    - I'm calling about nuisance calls
    - I can't get into my messages
    - voicemail
    - how do I divert calls to my mobile
    - I want to block a number
    - it only rings three times before the answerphone cuts in
    - hi somebody keeps ringing at night and not speaking and I want it stopped
    - caller ID
    - change my greeting
    - how do I withhold my number
    - it says my mailbox is full
    - call forwarding
    - the wrong name shows up when I phone people
    - can you turn off call waiting
    - I'm getting ten robocalls a day is there a filter
    - I'd like to go ex-directory
    - reset my voicemail PIN
    - bar premium rate numbers from being dialled
    - the message icon won't go away though I've heard them all
    - how do I do a three-way call
    - hello I deleted a message from my sister by accident and wondered if you can get it back
    - reject anonymous callers
    - I'd like to see who's ringing before I pick up
    - switch the answering service off
    - my calls are still being sent to the office and I can't undo it
    - visual voicemail won't load

damaged_equipment:
  name: damaged cables or street equipment
  keywords: [damaged cable, fallen phone line, telegraph pole, street cabinet, unburied cable]
  examples:
    - I want to report a damaged cable
    - there's a phone line down in the street
    - I'm calling about a damaged street cabinet
    - I need to report a broken telephone pole
    - a lorry's pulled the phone wire down across the street
    - damaged cabinet
    - the doors are hanging open on your green box
    - the telegraph pole outside is leaning
    - when's someone going to bury the cable on my lawn
    - hi I'm not a customer but one of your lines is drooping so low over my drive that the van catches it
    - I've cut through your cable with the hedge trimmer
    - fallen phone line
    - your cover in the pavement is broken and someone will trip
    - a car's flattened the pedestal on the corner
    - there's a tree resting on the telephone wires
    - a loose cable's flapping against my wall
    - the street cabinet's making a loud whine
    - your crew dug up the verge and left it a mess
    - I want your pole moved off my land
    - exposed wires
    - somebody's been pulling copper out of the manhole
    - the fence round the phone mast is down
    - squirrels have chewed the line where it comes off the pole
    - good morning we're doing groundworks and we've gone through one of your ducts
    - there's a coil of fiber lying on the sidewalk
    - the junction box on the outside of the house is smashed
    - can you take down an old wire that's no longer used
    - your barriers have blown over and the hole's uncovered
    - broken telephone pole

# What people ring a council, city hall or county office about. The sentences are model-written.
missed_bins:
  name: a missed bin collection
  keywords: [missed bin, missed collection, missed trash pickup, bin not emptied, garbage not collected]
  examples:
    - my bin hasn't been collected
    - I need to report a missed collection
    - I'm calling about a missed trash pickup
    - our rubbish wasn't collected today
    - the lorry went straight past our house this morning
    - missed bin
    - they didn't take my trash
    - hi yes I put the green one out on Monday night same as always and it's still sitting there full
    - is anyone coming back for our recycling
    - our whole street got skipped
    - garbage wasn't picked up
    - I'd like to report that my wheelie bin hasn't been emptied
    - next door's was done but mine wasn't
    - three weeks running they've left the food caddy
    - why have the crew put a sticker on the lid and not tipped it
    - missed pickup
    - we're at the end of a cul-de-sac and the truck never bothers coming down here
    - my mum's on the assisted collection and nobody came to fetch her bin
    - it's five o'clock and the cans are still at the curb should I leave them out
    - the binmen haven't been
    - good morning I pay extra for the garden waste and yesterday they just didn't turn up for it
    - they only half emptied it
    - sanitation never showed on our block
    - can you send the dustcart back round
    - the communal bins at our flats are overflowing because no one's been for a fortnight
    - uncollected rubbish
    - there was a van in the way so the refuse wagon turned round and left us all
    - I had it out before seven and they're saying it wasn't presented
    - our yard waste bags got left behind on pickup day

new_bins:
  name: a new or replacement bin
  keywords: [new bin, replacement bin, damaged bin, trash cart, recycling box, larger bin]
  examples:
    - I need a new bin
    - my bin has been stolen
    - I'd like to order a replacement trash can
    - our wheelie bin is broken
    - somebody's walked off with our wheelie bin
    - replacement bin
    - the lid's snapped clean off
    - how do I order another recycling box
    - we've just moved into a new build and there's nothing to put the rubbish in
    - my trash cart is cracked down the side
    - hello there's six of us now with the baby and the little black one just isn't big enough
    - new garbage can
    - one of the wheels has come off and I can't drag it to the gate
    - it fell in the back of the truck and they drove away with it
    - do you charge for a second bin
    - I ordered a blue bin a month ago and it's not been delivered
    - need more recycling sacks
    - kids set fire to ours and it's melted to the ground
    - could I swap for a smaller cart as I live alone
    - food caddy
    - the squirrels have chewed a hole right through the top of the container
    - I'm after a brown bin for the garden
    - can someone take away the spare bin we don't use
    - yeah hi the city can that came with the house has no bottom left in it so I'm going to need a different one
    - where do I get the caddy liners from
    - our glass box blew away in the storm
    - the handle's broken on my green bin
    - you delivered the wrong colour bin
    - are we entitled to a bigger one because of medical waste

collection_days:
  name: collection days and what goes in each bin
  keywords: [bin day, collection calendar, trash schedule, recycling rules, holiday collections]
  examples:
    - what day is my bin collection
    - when is my trash picked up
    - I want to check my recycling day
    - can you tell me when the bins go out
    - which bin is it this week
    - bin day
    - does the trash run on Labor Day
    - I've lost the calendar and I never know if it's black or green
    - can pizza boxes go in the recycling
    - hi we're new on the street and everyone seems to put theirs out on different nights so when's ours
    - trash schedule
    - what's happening with collections over Christmas
    - do I have to rinse out jars and take the lids off
    - how early can I put the cans at the curb
    - is it true you're going to every three weeks
    - I never know what to do with yogurt pots
    - when does leaf pickup start this fall
    - recycling rules
    - will they come a day late because of the bank holiday
    - a leaflet came saying we're changing from Tuesdays and I can't make sense of it
    - what numbers of plastic do you accept in the blue cart
    - are nappies allowed in the ordinary bin
    - please send me a collection timetable
    - my wife says shredded paper goes in with the cardboard and I say it doesn't
    - when's the last garden waste round before winter
    - what time does the garbage truck usually come
    - does foil count as recyclable
    - I'm away next week and need to tell my neighbour which night to wheel it out
    - can cooked food go in the compost cart

bulky_waste:
  name: bulky waste collection
  keywords: [bulky waste, large item pickup, bulk trash, furniture collection, special collection]
  examples:
    - I want to book a bulky waste collection
    - I need a large item picked up
    - can you collect some old furniture
    - I'm calling about a bulk pickup
    - I've got an old sofa I need rid of
    - bulky waste
    - how much do you charge to take away a mattress
    - the new fridge comes Friday and I've no way of shifting the old one
    - large item pickup
    - can I book someone to come for a wardrobe and two armchairs
    - hello we're clearing out the back bedroom and there's a bed frame and a carpet and I don't drive
    - when is bulk trash in my neighborhood
    - will your men come inside for a washing machine or does it have to be out front
    - I paid for a special collection and the settee's still on the drive
    - dead dishwasher sitting in my garage
    - it's far too big for the bin it's a treadmill
    - does the city haul off old appliances
    - need to add a table to the items you're fetching on Thursday
    - furniture removal
    - how many big things can I set out at once
    - we've taken the trampoline apart and want it gone
    - is it free for pensioners to have a cooker taken
    - I want to move the date for my couch pickup
    - yeah so I've got a water heater and a busted recliner I'd like to leave at the curb for you guys
    - mattress collection
    - do I have to take the doors off the freezer before you come for it
    - my piano's beyond saving and nobody wants it
    - cancel my bulky booking please a charity's had it
    - who'd come and get a broken television from my house

recycling_centre:
  name: the recycling centre
  keywords: [the tip, recycling centre, transfer station, household waste site, landfill, hazardous waste drop-off]
  examples:
    - I want to book a tip slot
    - when is the recycling centre open
    - I need to take some things to the dump
    - where is my nearest tip
    - do I need to book a slot at the tip
    - the dump
    - I've got a boot full of rubble where can I take it
    - will they let me in with a van
    - recycling centre
    - where do I drop off old paint and motor oil
    - hi I've hired a trailer for Saturday to clear the shed and I want to be sure I won't be turned away at the gate
    - what does the landfill charge per load
    - is there a limit on plasterboard at the household waste site
    - the man at the skips wouldn't let me unload
    - transfer station
    - can I bring tires
    - there's a load of weedkiller and chemicals in dad's garage that I want to take somewhere safe
    - do I have to show proof I live here to use the dump
    - tip permit for a pickup truck
    - when's the next hazardous waste drop-off day
    - can I walk in to the tip without a car
    - I'd like to bring down some old computers and batteries
    - how long's the queue at the waste site today
    - is there anybody there to help lift things out of the car and into the skips
    - I've got four bags of soil and an empty gas bottle to bring over
    - does the tip take asbestos sheets
    - my car's too tall for the barrier at the recycling place
    - we've ripped out the bathroom ourselves and I was going to run it all down in a couple of trips is that allowed
    - change my tip appointment

fly_tipping:
  name: fly-tipping
  keywords: [fly-tipping, illegal dumping, dumped rubbish, dumped waste]
  examples:
    - I want to report fly-tipping
    - someone has dumped rubbish on my street
    - I'm calling about illegal dumping
    - there's been some fly-tipping near my house
    - someone's left a pile of builders' rubbish in the lane
    - fly-tipping
    - illegal dumping
    - there's a mattress been slung in the alley behind us
    - I watched two men tip a truckload into the woods and I got the plate
    - hi I walk along the farm track every morning and overnight about thirty tyres have appeared
    - who clears up stuff that's been dumped on the verge
    - black bags keep turning up by the garages and they're not ours
    - people are using the vacant lot as a landfill
    - a fridge is lying in the ditch
    - I want to report dumped waste
    - can you put a camera up where they keep tipping
    - some drums of what looks like oil have been ditched in the lay-by
    - my doorbell filmed a guy unloading junk on the sidewalk
    - I can't get into my field for somebody's old kitchen
    - dumped sofa
    - it's the third time this month that there's been a heap under the railway bridge
    - I went through the sacks they left and found an envelope with an address
    - somebody threw a bunch of drywall down by the creek
    - the fly-tip I told you about last week is still there and it's growing
    - good afternoon the people opposite moved out in the night and abandoned all their furniture on the green
    - is it your job if rubbish has been tipped on private land
    - a contractor is emptying his trailer at the dead end
    - there's a load of broken roofing sheets chucked in the hedge
    - shopping trolleys and old carpet thrown over the wall by the footpath

street_cleaning:
  name: street cleaning
  keywords: [street cleaning, litter, street sweeping, public litter bins, dead animal removal]
  examples:
    - our street needs cleaning
    - I want to report a litter problem
    - my road hasn't been swept
    - can you send a street sweeper
    - there's broken glass all over the pavement
    - street sweeping
    - the litter bin by the bus stop is overflowing
    - who picks up a dead deer from the roadside
    - our road hasn't seen a sweeper in months
    - litter
    - hello I've just found some used needles by the steps and children come this way
    - the high street's covered in takeaway wrappers every Sunday
    - wet leaves are so thick on the path that people are slipping
    - can we borrow pickers and bags for a community clean-up
    - roadkill
    - somebody's been sick outside my shop and it needs washing down
    - could we have a trash can put on the corner
    - there's a dead fox in the gutter
    - the market packed up and left cabbage leaves and boxes blowing everywhere
    - when does the sweeper truck do our block
    - chewing gum all over the square
    - weeds are coming up all along the kerb
    - the underpass stinks and wants a good hose
    - hi so after the parade there's cups and confetti the whole length of the avenue and no one's been to tidy it
    - cans and bottles all along the bypass
    - the pigeon mess under the bridge is disgusting
    - cigarette butts everywhere outside the station
    - I'd like the footpath swept please
    - bits of bumper are still lying about from the crash last week

council_tax:
  name: council tax or property tax
  keywords: [council tax, property tax, tax band, property assessment, single person discount, homestead exemption]
  examples:
    - I want to pay my council tax
    - I'm calling about my council tax bill
    - I have a question about my property taxes
    - how much council tax do I owe
    - council tax
    - I think my house is in the wrong band
    - property tax bill
    - my husband's moved out so do I get the twenty-five percent off
    - can I spread my council tax over twelve months instead of ten
    - you've valued my home at way more than it would sell for
    - hi I've had a summons for the council tax and I honestly thought the direct debit was going out
    - how do I file for the homestead exemption
    - we're all full-time students in this house so why have we had a bill
    - I'd like to pay my property taxes
    - the place is empty while we do it up and you're charging double
    - when's the second installment of the county tax due
    - single person discount
    - my mortgage company was supposed to pay it out of escrow and now I've got a delinquent notice
    - what's band D this year
    - bailiffs have written about council tax from my old flat
    - appeal my assessment
    - is there a tax lien on this parcel
    - I sold up in March and I reckon you owe me some council tax back
    - the neighbours have the exact same house and they pay less than us
    - good morning I need a receipt showing the real estate taxes I paid last year
    - what's the millage rate
    - do I have to pay the full amount on a second home
    - tax assessor's office
    - what's this police precept on my yearly bill

benefits:
  name: benefits and financial support
  keywords: [housing benefit, council tax support, hardship fund, public assistance, food stamps, free school meals]
  examples:
    - I want to apply for housing benefit
    - my benefit hasn't been paid
    - I'm calling about my benefits claim
    - can I get some financial help
    - I've lost my job and I don't know what help I can get
    - housing benefit
    - there's no food in the house and I don't get paid until the end of the month
    - how's my claim coming along
    - food stamps
    - you say I've been overpaid benefit and want it all back
    - hello my hours have been cut and I was told I should let you know because it changes what I'm entitled to
    - am I eligible for council tax support on a low income
    - my money's been stopped and nobody's said why
    - apply for the hardship fund
    - do my kids qualify for free school meals
    - what proof of earnings do you need for the claim
    - nothing was loaded on my EBT card this month
    - I only have the state pension and it's not stretching
    - discretionary housing payment
    - can I get my benefit backdated
    - cash assistance for families
    - someone at the food bank said you give out supermarket vouchers
    - I've been turned down for support and I want it looked at again
    - yes hi I got a packet saying I have to recertify by the tenth or I lose my assistance
    - is there a grant towards school uniform
    - will my savings count against me if I claim
    - my son's started work does that affect our allowance
    - welfare office
    - we're really struggling and can't afford the basics

housing_repairs:
  name: housing repairs
  keywords: [housing repairs, council house repair, tenant maintenance, damp and mould, public housing work order]
  examples:
    - I need to report a repair
    - my council house needs a repair
    - I'm calling about a housing repair
    - can I book a repair for my flat
    - I'm a council tenant and my boiler's packed in
    - housing repairs
    - there's black mould all up the bedroom wall
    - water's coming through the ceiling from the flat above
    - the lift in our block is out again
    - I need to put in a work order for my unit
    - hi I stayed in all morning for your plumber and he never came and the toilet still won't flush
    - my front door won't lock
    - when is someone coming to fix my kitchen cupboards
    - no heat in our public housing apartment
    - damp
    - half the sockets have stopped working in my council flat
    - tiles came off the roof and it's your property
    - can I rearrange the joiner who's due on Wednesday
    - the buzzer on the main entrance doesn't let anyone in
    - tenant maintenance
    - is the back fence down to me or the council as landlord
    - the window's been boarded up for six weeks waiting on glass
    - my annual gas safety check is overdue
    - hello dear I'm in one of your bungalows and the tap's been dripping that long it's stained the bath
    - the plaster's falling off in the hallway
    - your workman left the job half done and I've no shower
    - smoke alarm the housing fitted keeps going off
    - the radiators are stone cold and I've got a baby here
    - my kitchen sink's backed up and I rent from the housing authority

homelessness:
  name: homelessness
  keywords: [homelessness, emergency accommodation, rough sleeping, shelter, eviction help, temporary accommodation]
  examples:
    - I'm homeless and I need help
    - I need emergency accommodation
    - we're about to be made homeless
    - can you find me somewhere to stay tonight
    - I've got nowhere to sleep tonight
    - homeless
    - my landlord's given us notice and we have to be out in two weeks
    - me and the kids have been living in the car
    - is there a shelter with a bed free
    - there's a man sleeping in the shop doorway and it's going to freeze
    - hi um my parents have thrown me out and I've been on a friend's sofa but she says I can't stay any longer
    - emergency accommodation
    - I came home and the locks had been changed with all my things inside
    - I get out of prison on Friday with no address to go to
    - the bank's repossessing the house and we'll be on the street
    - how long will we be kept in this bed and breakfast
    - I've left my partner because it wasn't safe and I need a roof
    - rough sleeper outreach
    - we're being evicted
    - can I get a motel voucher
    - the hostel says my time's up
    - our apartment burned and we have no place to go
    - I need to make a homeless application
    - good evening I'm a nurse on the ward and we've a patient ready for discharge who's of no fixed abode
    - some people are living in tents by the river and could use help
    - I've been sofa surfing since January
    - where's the night shelter
    - the sheriff's coming Monday to put us out
    - the temporary place you put us in runs out tomorrow

housing_applications:
  name: applying for housing
  keywords: [housing register, housing application, housing waiting list, bidding for homes, mutual exchange, Section 8]
  examples:
    - I want to apply for a council house
    - I'm calling about my housing application
    - how do I apply for housing
    - I'd like to join the housing register
    - how do I get on the list for a council house
    - housing register
    - there's five of us in a two-bedroom flat and we need somewhere bigger
    - where am I on the waiting list
    - Section 8
    - I've bid on loads of properties and never hear anything
    - hello I sent in a doctor's letter months ago and I wondered if it's moved me up a band for rehousing
    - is the voucher waitlist open
    - I've found another tenant who wants to swap homes
    - the children have all left and I'd be happy with a smaller place
    - apply for public housing
    - why has my housing application been suspended
    - I'd like a transfer to be nearer my daughter
    - do you have any affordable apartments for seniors
    - mutual exchange
    - we've been offered a flat what happens if we turn it down
    - need to add the new baby to our housing form
    - how long's the wait for a three-bed
    - private rents are beyond us and we'd like to try for social housing
    - I've lived in the borough four years is that enough of a local connection
    - can I view the property before I accept it
    - yeah I entered the lottery for the income-restricted units and want to know if I was picked
    - I want to be considered for a ground floor place
    - rehousing
    - how does the bidding work

housing_rent:
  name: your rent account
  keywords: [rent, rent arrears, rent account, pay rent, garage rent, leasehold service charge]
  examples:
    - I need to make a rent payment
    - I'm calling about my rent
    - how much rent do I owe
    - I've fallen behind with my rent
    - I want to pay my rent
    - rent arrears
    - I've had a letter saying I'm four weeks behind on the flat
    - what's the balance on my rent account
    - why has the rent gone up in April
    - hi I've changed jobs and get paid on the twenty-eighth now so could the rent come out after that
    - rent statement
    - can I clear what I owe on the tenancy at ten pounds a week
    - when are the rent-free weeks
    - my rent card won't swipe at the post office
    - the housing authority has worked out my portion wrong
    - I'm a leaseholder and this service charge is enormous
    - you've taken the rent twice
    - set up a standing order for my council flat
    - garage rent
    - the income officer left a card asking me to get in touch
    - I'm going to be a few days late with this month's rent
    - it says I'm in credit on my tenancy can I have that back
    - there's a late fee on my unit's ledger that shouldn't be there
    - good morning I gave the keys back last year and now you're chasing me as a former tenant
    - has my rent payment gone through
    - how much a week is my bungalow now
    - what am I paying a caretaking charge for on top of the rent
    - I don't want it going to court I can pay something towards the arrears on the house today
    - rent office

parking_permits:
  name: parking permits
  keywords: [parking permit, resident permit, visitor permits, permit renewal, parking zone, bay suspension]
  examples:
    - I need a parking permit
    - I want to renew my parking permit
    - how do I apply for a resident's permit
    - my parking permit hasn't arrived
    - resident's permit
    - I've changed my car and the old registration is still on the permit
    - how do I get visitor vouchers
    - our street's residents only and we've just moved in
    - parking permit renewal
    - hi I've got builders coming for three weeks and they'll need to leave the van outside what do I do
    - what does a second permit cost
    - my sticker runs out at the end of the month
    - which zone am I allowed to park in
    - can my carer get something to park outside when she visits
    - guest parking pass
    - I need the bay kept clear for a moving truck
    - still waiting for my parking decal in the mail
    - do you do season tickets for the multi-storey
    - I've a courtesy car this week will it be covered on my road
    - we've run out of the scratch cards
    - is there a business permit for people who work in town
    - I've sold the car so can I get a refund on the rest of the permit
    - overnight street parking pass
    - my daughter's staying for a fortnight and it's all controlled parking round here
    - what documents do I need for residential parking
    - hello yes I applied for a permit and was told our building's car-free which is news to me
    - are permits cheaper for electric cars
    - my hang tag's gone missing
    - bay suspension

parking_tickets:
  name: a parking ticket
  keywords: [parking ticket, parking fine, penalty charge notice, PCN, parking citation, bus lane fine, towed car]
  examples:
    - I want to pay a parking fine
    - I've got a parking ticket
    - how do I appeal a parking ticket
    - I'm calling about a parking fine
    - I came back to the car and there was a yellow thing on the windscreen
    - parking ticket
    - I want to appeal a penalty charge notice
    - the machine was broken and I still got fined
    - pay a citation
    - my car's been towed
    - hello I was only gone five minutes to get a prescription and the warden had already written it out
    - you've sent me a photo of my car in a bus lane
    - is it still half price if I pay within fourteen days
    - I'd sold that vehicle before the date on the notice
    - PCN
    - there's a boot on my wheel
    - I paid on the app but typed one letter of the plate wrong
    - how many unpaid tickets do I have
    - the sign was hidden behind a bush so how was I to know not to park there
    - my fine's doubled and I never saw the first letter
    - I got ticketed even though my permit was showing
    - how much to get my truck out of the impound
    - contest a meter violation
    - any news on the challenge I sent about my parking fine
    - yeah so I got written up for being too near a hydrant and I measured it and I wasn't
    - can I pay the penalty in instalments
    - I was unloading on the yellow line and got done for it
    - a camera caught me stopped in the box junction
    - I've had a notice to owner

blue_badges:
  name: a blue badge or disabled parking
  keywords: [blue badge, disabled parking, disability placard, handicap permit, disabled bay]
  examples:
    - I want to apply for a blue badge
    - I need to renew my blue badge
    - my blue badge hasn't arrived
    - how do I get a disabled parking permit
    - blue badge
    - I can't walk far any more and need to park close to the shops
    - my disabled badge expires next month
    - handicap placard
    - how do I apply for a badge for my father
    - someone smashed the window and took my blue badge
    - hi my son's autistic and has no sense of danger in car parks and I've heard hidden disabilities count now
    - can I have a disabled bay painted outside my house
    - why was I refused a badge when I'm on two sticks
    - does my doctor have to sign the placard form
    - disabled parking renewal
    - the badge has faded so you can't read the date
    - I'm having a hip done can I get something temporary for the accessible spaces
    - what sort of photo do you need for the blue badge
    - it's been ten weeks and my badge still hasn't come
    - a man on our road uses his mother's disabled badge to go to work
    - can I use my blue badge abroad
    - I get the higher rate for mobility so do I qualify automatically for the parking
    - the little clock that goes with it has broken
    - you've asked me in for a walking assessment about the parking badge
    - good afternoon my wife's in a wheelchair now and I can't get her out of the car in an ordinary space
    - is the badge for me or for the car
    - accessible parking permit
    - where am I allowed to park with a disability tag
    - our care home wants an organisation badge for the minibus

potholes:
  name: potholes and road repairs
  keywords: [potholes, road repairs, pavement repair, broken sidewalk, resurfacing, highway defects]
  examples:
    - I want to report a pothole
    - there's a pothole on my street
    - our road needs repairing
    - I'm calling about a broken pavement
    - there's a huge hole in the road outside the school
    - pothole
    - I burst a tyre on your road and want to claim for it
    - the paving slabs are sticking up and someone's going to trip
    - when is our street getting repaved
    - hi I cycle to work and there's a crater on the hill that nearly had me over the handlebars this morning
    - broken sidewalk
    - you patched it last month and it's opened up again
    - the tarmac's crumbling away at the edge
    - cars are swerving onto the wrong side to miss it
    - road repairs
    - a kerbstone has come loose
    - the street's starting to sink in the middle
    - I'd like to report several potholes
    - my mother fell on the uneven pavement
    - it's like driving on the moon down our lane
    - someone sprayed a circle round the hole weeks ago and that's all that's happened
    - the county needs to grade our gravel road
    - every time a bus hits the dip the whole house shakes
    - cracked asphalt
    - yeah I just bent a rim on the avenue and that thing has to be eight inches deep
    - how deep does it have to be before you fill it
    - the new surface is all loose chippings and it's coming off already
    - highways defect
    - the footway's so broken up I can't get the pushchair along it

street_lights:
  name: street lights
  keywords: [street lights, street lighting, lamp post, streetlight out]
  examples:
    - I want to report a broken street light
    - the street light outside isn't working
    - there's a street light out on my road
    - I'm calling about a street light
    - it's been pitch black outside our house since the light went
    - streetlight out
    - the lamp post on the corner keeps flickering
    - a whole row of lights is off along the main road
    - street lighting
    - hello I walk home from a late shift and I can't see my own feet going down our road
    - the new LED shines straight into my bedroom
    - there's a lamp that stays on all day
    - a car's hit the lighting column and it's leaning
    - can we get a light put in the alley
    - the little door's off the bottom of the lamp post and there are wires showing
    - why do the street lamps go off at midnight
    - bulb's gone in the one opposite number twelve
    - it comes on for a minute then goes dark again
    - broken street lamp
    - I've got the number off the pole for the light that's not working
    - our block is so dark at night it doesn't feel safe
    - the glass cover's hanging off and swinging in the wind
    - how long does it take to fix a streetlight
    - they've turned a weird purple color on our street
    - hi yes I reported the lamp by the footbridge back in October and we're still using torches
    - could you fit a shield to cut the glare from the light outside
    - none of the lights in the subway are working
    - they don't come on until hours after dusk
    - the lighting on the estate is far too dim

traffic_and_roadworks:
  name: traffic signals, signs and roadworks
  keywords: [traffic lights, road signs, roadworks, road closures, traffic calming, road markings]
  examples:
    - the traffic lights aren't working
    - I'm calling about the roadworks
    - I want to report a damaged road sign
    - why is the road closed
    - the lights at the crossroads are stuck on red
    - roadworks
    - how long is the bridge going to be closed
    - somebody's knocked down the stop sign
    - cars come through the village at sixty and we want speed bumps
    - hi there are cones and barriers right across the end of my drive and nobody told us anything
    - traffic signal out
    - the green man doesn't give you long enough to get over
    - we need a crosswalk by the school
    - the white lines have worn away at the junction
    - the diversion sends lorries down our little lane
    - can we close the road for a street party
    - our street name sign's missing
    - the left turn arrow never comes on
    - road closures
    - what are they digging up the high street for
    - I'd like double yellows on the corner because you can't see to pull out
    - the temporary lights have been there a month with nobody working
    - who decides the speed limit
    - good morning the one-way sign has been twisted round and people keep driving up the wrong way
    - traffic calming
    - is there a detour while the overpass is shut
    - the school zone flasher isn't blinking
    - it takes twenty minutes to get through that intersection since you changed the timing
    - the push button on the crossing is broken

snow_and_gritting:
  name: gritting and snow clearing
  keywords: [gritting, snow plowing, grit bin, road salt, icy roads, snow removal]
  examples:
    - our road hasn't been gritted
    - my street needs plowing
    - I want to report an icy road
    - can you come and clear the snow
    - our hill is like a skating rink
    - gritting
    - the plow hasn't been down our street
    - can you refill the grit bin
    - snow removal
    - hi we've been snowed in for three days and the nurse can't get up the lane to my husband
    - are the gritters going out tonight
    - I'd just dug out my driveway and your truck pushed it all back
    - which roads get salted
    - there's black ice on the bend and two cars have slid off
    - the snowplow took out my mailbox
    - am I responsible for shoveling the sidewalk
    - where can residents pick up road salt
    - icy pavements
    - is a snow emergency in effect
    - the path to the school is frozen solid
    - could we have a salt box at the top of the close
    - why do you only ever treat the main roads
    - the drifts are right across the county road
    - buses can't get up the slope until somebody grits it
    - yeah the snowbank on the corner is so high you can't see what's coming
    - when will you clear the side streets after this blizzard
    - someone's been taking all the grit for their own drive
    - we need sand put down it's sheet ice out here
    - nobody's cleared the snow from the shopping parade

drains_and_flooding:
  name: drains and flooding
  keywords: [blocked drain, flooding, storm drain, road gully, sandbags, culvert]
  examples:
    - I want to report a blocked drain
    - our road is flooded
    - I'm calling about flooding on my street
    - the drain in the street is blocked
    - every time it rains the road turns into a lake
    - blocked drain
    - where can I get sandbags
    - the storm drain's full of leaves and mud
    - water's running off the street and into my garage
    - hello the brook's nearly over the top and it's still pouring and I'm worried about the cottages
    - flooding
    - the gully outside hasn't been cleared in years
    - there's a puddle so big the buses soak everyone at the stop
    - a grate's missing from the drain in the road
    - the culvert under the lane is choked with branches
    - is my house in a flood zone
    - the underpass is under two feet of water
    - who's meant to keep the roadside ditch clear
    - catch basin cleaning
    - the rain has nowhere to go and it's creeping up to our doorstep
    - I've dropped my keys down the grid
    - can you send the tanker to suck out the drains on our road
    - a car's stuck where the river's come over the road
    - hi we were flooded twice last winter and I want to know what's being done to stop it happening again
    - standing water at the intersection
    - the gutter in the street just bubbles instead of draining
    - stormwater
    - the retention pond behind us is about to overflow
    - do you have flood barriers for householders

trees_and_parks:
  name: trees and parks
  keywords: [trees, parks, grass cutting, playgrounds, overgrown hedges, allotments]
  examples:
    - I want to report a fallen tree
    - a tree on my street needs cutting back
    - I'm calling about the park
    - the grass in the park hasn't been cut
    - a big branch has come down across the path
    - tree trimming
    - the swing in the playground is broken
    - when are you going to cut the grass on the verge
    - parks department
    - hi there's a sycamore on the pavement outside and it's got so big we have the lights on all day
    - I think the oak on the green is dying
    - can I reserve a picnic shelter for a birthday
    - the hedge has grown right over the footpath
    - how do I get an allotment
    - fallen tree
    - the roots from the city's maple are getting into my yard
    - could you plant some trees along our street
    - the park gates were still locked at nine this morning
    - there's green scum all over the duck pond
    - are barbecues allowed on the common
    - the slide's got a sharp edge and my little girl cut her leg
    - why have you chopped down the cherry trees
    - community garden plot
    - the playing field's knee high and the kids can't kick a ball
    - good morning we'd like to donate a bench for the rose garden
    - it's leaning more after every gale and it'll be on my roof next
    - Japanese knotweed on the recreation ground
    - the splash pad isn't running
    - brambles have taken over the nature trail

planning:
  name: planning and zoning
  keywords: [planning permission, planning application, zoning, variance, planning objection, listed building consent]
  examples:
    - I want to apply for planning permission
    - I'm calling about a planning application
    - do I need planning permission
    - I have a zoning question
    - do I need permission for a conservatory
    - planning
    - I want to object to the flats they're proposing behind us
    - what's my lot zoned for
    - next door's putting up something enormous and we were never consulted
    - hello we put an application in for a side extension in the spring and I wondered if there's been a decision
    - zoning variance
    - how high can a fence be without asking you
    - there's a yellow notice on the gate about forty new houses
    - can I change the windows in a conservation area
    - I'd like to turn a shop into a cafe is that a change of use
    - listed building consent
    - how far back from the property line does a garage have to sit
    - we were refused and want to appeal to the inspector
    - can I see the drawings for the development on the old school site
    - is a garden office permitted development
    - their new balcony looks straight into our bedroom and it wasn't on the plans
    - pre-application advice
    - can I split my land and sell half as a plot
    - when does the planning committee hear our case
    - yeah I'm thinking about putting a little rental unit in the backyard and don't know if that's allowed in my district
    - the man opposite is running a car lot in a residential zone
    - duty planner
    - is the field behind us green belt
    - we'd like to amend the scheme you approved

building_control:
  name: building control and inspections
  keywords: [building control, building regulations, building permit, building inspector, completion certificate, dangerous structure]
  examples:
    - I need to book a building inspection
    - I want to apply for a building permit
    - can I speak to building control
    - I'm calling about building regulations
    - the trenches are dug and we need someone to look before we pour
    - building control
    - schedule a framing inspection
    - my solicitor wants the completion certificate for the loft
    - do I have to pull a permit to replace a water heater
    - hi we're knocking through between the kitchen and dining room and the builder says the steel has to be signed off
    - building regs
    - a chimney on the high street looks ready to fall
    - what time is the inspector coming today
    - we failed the electrical rough-in and need a recheck
    - certificate of occupancy
    - how thick does the insulation have to be to pass
    - the last owners converted the garage and never had it inspected
    - what's the fee for a building notice
    - do I need fire doors on all three floors
    - there's a wall bulging out over the pavement
    - I'm a contractor checking on a roofing permit
    - we're demolishing an outbuilding and need to give notice
    - what does code say about deck railing height
    - building permit
    - good morning I sent in the structural calculations last week and wanted to know if they've been checked
    - the job's finished and ready for its final
    - there's a stop work order taped to the door
    - do the new stairs meet the regulations
    - can I get a regularisation certificate

noise:
  name: noise and nuisance
  keywords: [noise complaint, noisy neighbours, loud music, noise nuisance, barking, bonfire smoke]
  examples:
    - I want to make a noise complaint
    - my neighbours are too noisy
    - I need to report loud music
    - I'm calling about the noise next door
    - next door have music thumping until four every morning
    - noise complaint
    - I haven't slept for a week because of the people upstairs
    - what time are builders allowed to start drilling
    - their dog barks from the minute they leave for work
    - hi there's a pub at the back of us that's started having bands in the garden and we can't hear our own television
    - noisy neighbours
    - an alarm's been ringing since Saturday and nobody's home
    - there's a constant hum coming from the factory
    - what are the quiet hours here
    - I've filled in the diary sheets you sent about the racket
    - somebody's keeping a rooster and it starts at dawn
    - can you put recording equipment in my flat
    - loud parties
    - he has a bonfire every evening and the smoke fills our house
    - delivery trucks beep and bang behind the store all night
    - the students are shouting and screaming in the garden again
    - leaf blowers at six in the morning
    - I've been sent a warning about noise and it isn't me
    - the bass is making my walls vibrate
    - yes hello the lad across the way has taken up the drums and I've asked nicely and got nowhere
    - is there a decibel limit in the ordinance
    - fireworks going off night after night
    - the restaurant's extractor fan rattles right under my window
    - a guy revs his motorcycle in the driveway for hours

pests:
  name: pest control
  keywords: [pest control, rats, mice, wasp nest, bed bugs, cockroaches, mosquito control]
  examples:
    - I need pest control
    - we've got rats
    - I want to report a rat problem
    - can someone remove a wasp nest
    - there's something scratching in the loft at night
    - pest control
    - I saw a rat run across the patio
    - how much to get rid of a wasps' nest
    - we keep waking up covered in bites
    - hi I've found droppings in the cupboard under the sink and the cereal boxes have been chewed
    - mice
    - cockroaches scatter when I put the kitchen light on
    - do you treat bed bugs
    - when are you spraying for mosquitoes
    - the man put poison down and said he'd be back in a week
    - rats
    - hundreds of them are buzzing in and out of a hole by the gutter
    - is the bait safe around my cat
    - ants all over the worktop
    - there are burrows under the shed and along the alley
    - the carpets are jumping with fleas
    - do you deal with squirrels in the roof
    - I need an exterminator
    - a swarm of bees has landed in our hedge
    - hello since the house next door went empty we've been overrun with vermin
    - rodent problem
    - moths have eaten through half my wardrobe
    - can I book a second treatment because they're back
    - moles are wrecking the lawn

dogs_and_animals:
  name: dogs and animal control
  keywords: [dog warden, animal control, stray dog, dog fouling, dog license, dangerous dog]
  examples:
    - I want to report a stray dog
    - I need animal control
    - my dog has gone missing
    - can I speak to the dog warden
    - there's a dog wandering about with no collar
    - dog warden
    - has anybody handed in a brown spaniel
    - the same man lets his dog foul outside my gate every day
    - animal control
    - hi I was out jogging and a big shepherd came out of a yard and bit me on the leg
    - renew my dog license
    - I've found a puppy and got it shut in my kitchen
    - how much to get my dog back from the pound
    - they leave that poor thing chained up with no water
    - dog mess
    - do I need to show a rabies certificate for the tags
    - there are horses loose on the estate
    - are dogs allowed off the lead on the beach
    - my terrier was attacked by another dog
    - feral cats keep having kittens behind our building
    - I can't look after my dog any more and need to surrender him
    - a raccoon's staggering around in broad daylight
    - stray dog
    - does the shelter have any cats to adopt
    - hello ours got out when the gate blew open and someone said your van picked her up
    - I'm scared to let the kids out because theirs keeps jumping the fence
    - do you do microchipping
    - how many pets can one household keep
    - I've been fined for not picking up after my dog

food_safety:
  name: food safety
  keywords: [food safety, food hygiene rating, food poisoning, restaurant inspection, food business registration]
  examples:
    - I want to report a dirty restaurant
    - I got food poisoning from a restaurant
    - I need to register a food business
    - I'm calling about a food hygiene inspection
    - we were all sick after eating at the same place
    - food hygiene
    - I found a piece of plastic in a pie from the bakery
    - how do I register to sell cakes from home
    - when's my cafe due its inspection
    - hi I could see into the takeaway's kitchen and there was raw chicken sitting on the floor
    - food poisoning
    - the corner shop's selling meat that's past its date
    - we got two stars and want to be rescored
    - what grade did that diner get from the health inspector
    - I told them about my nut allergy and they served it anyway
    - food handler's card
    - the staff handle money and sandwiches without washing their hands
    - what do I have to put on allergen labels
    - restaurant inspection
    - the chiller in the supermarket was warm and everything was still on sale
    - does my food truck need a separate hand sink
    - my burger was raw in the middle and the manager didn't care
    - do you run a hygiene course for kitchen staff
    - good morning we're doing hot meals at the church hall and want to be sure we're following the rules on temperatures
    - a roach crawled across the buffet
    - I've not received my rating sticker for the window
    - the bread I bought this morning was mouldy inside the wrapper
    - I'm opening a deli and need the kitchen approved
    - our doctor says it's salmonella and that you'd want to know where we ate

licensing:
  name: licensing
  keywords: [licensing, alcohol licence, taxi licence, business license, temporary event notice, street trading]
  examples:
    - I want to apply for a licence
    - I need to renew my taxi licence
    - how do I get a business license
    - I'm calling about an alcohol licence
    - I want to become a taxi driver
    - licensing
    - we'd like to sell wine at the school fair
    - how do I get a liquor license
    - renew my business license
    - hello I'm taking over a pub next month and need the licence put in my name
    - temporary event notice
    - my private hire plate runs out on Friday
    - do I need anything from you to busk in town
    - can we put tables and chairs out on the pavement
    - I'm opening a tattoo studio what do I have to apply for
    - street trading consent
    - we want to serve until two instead of midnight
    - is a permit needed to run a raffle
    - I let a house to five sharers does it have to be licensed
    - when's the next knowledge test for cabbies
    - vendor's permit
    - I'm thinking of boarding dogs at home as a business
    - how much is a personal licence
    - we're planning to go door to door collecting for charity
    - yeah hi I list my condo for short stays and I got a notice that it has to be registered with the city
    - is that minicab firm actually licensed
    - I'd like to put two fruit machines in the club
    - scrap metal dealer's licence
    - change the designated premises supervisor

registrars:
  name: births, deaths and marriages
  keywords: [register office, register a birth, register a death, marriage license, birth certificate, vital records]
  examples:
    - I need to register a birth
    - I want to register a death
    - can I get a copy of my birth certificate
    - we'd like to book a wedding
    - we've just had a baby and need to make it official
    - birth certificate
    - I need an appointment to register a death
    - we want to get married at the town hall
    - vital records
    - hi I'm applying for a passport and they want the long version with both my parents on it
    - how do we give notice of marriage
    - marriage license
    - the hospital said they've sent the medical certificate over to the registrar
    - can the father's name be added afterwards
    - how many witnesses do we have to bring
    - I need three more certified copies of a death certificate
    - they spelled my daughter's name wrong on the register
    - civil partnership
    - she's five weeks old and we haven't registered her yet
    - what does a courthouse wedding cost
    - I'm tracing the family tree and want my grandparents' marriage entry
    - book my citizenship ceremony
    - register office
    - do we both have to come in if we're not married and it's our first child
    - hello we got engaged at Christmas and wondered if someone could come out and do the ceremony at a hotel
    - can we renew our vows with you
    - I was born in this county and need proof of it
    - we have to move our wedding date
    - I've been divorced before what papers do you need before I can remarry

elections:
  name: elections and voting
  keywords: [elections, register to vote, electoral roll, postal vote, absentee ballot, polling station]
  examples:
    - I want to register to vote
    - how do I get a postal vote
    - where do I go to vote
    - I'm calling about the electoral register
    - am I registered to vote
    - postal vote
    - my poll card hasn't come
    - I'll be on holiday on election day
    - where's my polling place
    - hi I was turned down for a loan and they said it's because I'm not on the electoral roll
    - absentee ballot
    - what ID do I have to take to vote
    - can my son go and vote for me
    - I'd like to stand as a candidate
    - voter registration
    - I put the cross in the wrong box and need another paper
    - when does early voting start
    - take me off the open register
    - my daughter turns eighteen the week before the election
    - did you receive my mail-in ballot
    - I want to switch my party affiliation
    - which ward am I in
    - you keep sending a canvass form asking who lives here
    - good afternoon I'm not a citizen but I've lived here for years and wondered if I get a say in the local ones
    - what's on the ballot in November
    - who won the by-election
    - I'm moving overseas can I still vote
    - electoral services
    - when do nomination papers have to be in

school_places:
  name: school places
  keywords: [school admissions, school places, school enrollment, catchment area, admission appeal, school transport]
  examples:
    - I want to apply for a school place
    - I'm calling about my child's school application
    - my son needs a school place
    - how do I enroll my child in school
    - my little boy's four and starts in September what do I do
    - school admissions
    - we didn't get any of our three choices
    - which catchment are we in
    - enroll my daughter in kindergarten
    - hi we're moving to the area in the middle of term and I've got two children who'll need somewhere to go
    - I want to appeal for a place at the secondary
    - where is he on the waiting list for the primary
    - I missed the closing date for reception
    - does having a sister there already give her priority
    - in-year transfer
    - he's unhappy where he is and I want to change schools
    - when do the offers come out
    - what school is our address zoned for
    - it's over three miles so does she get the school bus
    - can a summer-born child start a year later
    - school places
    - how do I accept the offer for year seven
    - which schools still have room in fifth grade
    - hello you've put my twins in two different schools and I can't be in both places at nine o'clock
    - can I change the order of my preferences
    - out of district enrollment
    - how do we enter for the grammar school test
    - are there any spaces in the nursery class
    - we've been home educating and she'd like to go back

adult_care:
  name: adult social care
  keywords: [adult social care, care assessment, home care, carer support, aging services, adult safeguarding]
  examples:
    - I need to speak to adult social care
    - my elderly mother needs care at home
    - I want to arrange a care assessment
    - I'm calling about care for my dad
    - my mum can't manage on her own any more
    - adult social care
    - dad keeps falling and we need rails putting in
    - the carer didn't come this morning to get me up
    - who pays if she has to go into a home
    - hello I look after my husband he's got dementia and I'm worn out and I could do with a break
    - meals on wheels
    - I'd like a needs assessment
    - I'm worried the old gentleman next door isn't eating
    - I think someone's taking money from my elderly aunt
    - home help
    - I can't get in and out of the bath
    - she's coming out of hospital and there's no care package in place
    - how do I get one of those pendant alarms
    - my brother's forty with a learning disability and needs supported living
    - occupational therapist
    - is there a day centre he could go to
    - the invoice for mum's care visits is wrong
    - adult protective services
    - yes hi my grandmother's ninety and lives alone and I'm wondering what the county offers for seniors like somebody to come in
    - can we use direct payments to hire our own assistant
    - I need my father's social worker
    - respite care
    - she's started wandering at night and leaving the stove on
    - we need the visits increasing to three a day

childrens_services:
  name: children's services
  keywords: [children's services, child protection, fostering, adoption, family support, special educational needs]
  examples:
    - I need to speak to children's services
    - I want to report a concern about a child
    - I'm calling about a child's welfare
    - how do I become a foster carer
    - I'm worried about a child on our street
    - children's services
    - the little ones next door are left on their own all night
    - we're interested in fostering
    - I need to speak to my son's social worker
    - hi I'm a teacher and a pupil's told me something today that I have to refer
    - child protective services
    - how do we go about adopting a child
    - I can't cope with my teenager and I need some help
    - when's my next contact visit with my kids
    - early help
    - my grandchildren have come to live with me because their mum's not well
    - she's got bruises and says she's frightened to go home
    - I'd like an education health and care plan for my daughter
    - what time is the child protection conference
    - foster care
    - I grew up in care and I'm turning eighteen soon
    - are there short breaks for families with a disabled child
    - somebody's reported me and a caseworker came to see the children
    - do you run parenting classes
    - hello I don't want to give my name but there's a toddler in our building who's always dirty and hungry
    - family support worker
    - I don't think my kids are safe at their dad's
    - special needs assessment for my six-year-old
    - my niece is twelve and she's doing all the caring for her mother

libraries:
  name: libraries
  keywords: [library, renew books, library card, overdue books, reserve a book, mobile library]
  examples:
    - I want to renew my library books
    - I'd like to join the library
    - can I reserve a book
    - I've lost my library card
    - I need to renew my books
    - library
    - the dog's chewed a novel I borrowed
    - has the title I reserved come in
    - how do I get a library card
    - hi I've just found three picture books under the bed that should have gone back in the summer
    - overdue fines
    - can I book a computer for an hour and print something
    - when's story time for toddlers
    - do you lend audiobooks
    - it says I still have it out but I put it in the drop box
    - mobile library
    - could you get a copy in from another branch
    - how many can I take out at once
    - I've got boxes of paperbacks to donate
    - is there a quiet study room I can use
    - place a hold
    - do you keep old newspapers on microfilm
    - the e-book I checked out won't download
    - my mother's housebound and loves reading can anyone bring her some
    - good morning our reading group needs ten copies of the same thing for March
    - when are my loans due back
    - summer reading challenge
    - I'm looking for the next one in a detective series
    - can I return these at a different branch

leisure:
  name: leisure centres and recreation
  keywords: [leisure centre, swimming pool, recreation center, gym membership, sports pitch booking, fitness classes]
  examples:
    - I want to book swimming lessons
    - I'm calling about the leisure centre
    - how do I join the gym
    - when is the swimming pool open
    - I'd like my daughter to learn to swim
    - leisure centre
    - can I book a badminton court for tonight
    - how much is the gym per month
    - rec center
    - hi we've got a five-a-side team and we're after a regular slot on the astroturf
    - when's lane swimming
    - sign up for youth soccer
    - is there anything for the kids to do in the summer holidays
    - cancel my fitness membership
    - swimming lessons
    - my doctor says I should get some exercise and that you do classes for over sixties
    - is there room in Tuesday's yoga
    - we want to hire the sports hall for a party
    - tee time at the municipal course
    - do you rent out skates at the rink
    - the pool was freezing this morning
    - reserve a ball field
    - is there a women-only session
    - yeah I registered my son for day camp and need to switch him to the second week
    - do I need an induction before using the weights
    - tennis courts
    - how much is a family swim
    - I'd like to join the pickleball league
    - is the sauna working again

bus_passes:
  name: bus passes and local transport
  keywords: [bus pass, concessionary travel, senior transit card, reduced fare, dial-a-ride, community transport]
  examples:
    - I want to apply for a bus pass
    - I've lost my bus pass
    - I need to renew my bus pass
    - my bus pass hasn't arrived
    - I've just reached pension age and I hear I can travel free
    - bus pass
    - my pass won't scan when I get on
    - senior transit card
    - can I use it before half past nine
    - hello I had my purse stolen and my bus pass was in it and I can't get to town without it
    - renew my concessionary travel card
    - is there a reduced fare for students
    - the driver told me it's expired
    - I've had to give up my licence for medical reasons so can I get free buses
    - dial-a-ride
    - does my pass work on the trams and trains too
    - can a companion ride with me for nothing
    - how long does the new bus pass take to arrive
    - there's no bus through our village any more and I don't drive
    - paratransit
    - what photo do I need for the travel card
    - will it be accepted in another county
    - young person's bus card
    - hi I'd like to book the community minibus to take me to the shops on Thursday
    - how much is a replacement pass
    - disabled person's travel pass
    - my bus card's snapped in half
    - I'm spending a fortune on fares and I'm sixty-six next week
    - could we get a shelter at our bus stop

business_rates:
  name: business rates
  keywords: [business rates, non-domestic rates, rateable value, small business rate relief, commercial property tax]
  examples:
    - I want to pay my business rates
    - I'm calling about my business rates bill
    - how do I apply for business rates relief
    - our business rates bill is wrong
    - business rates
    - I've just taken on a shop and want to know what I'll owe you for the premises
    - do we qualify for small business relief
    - the rateable value on our unit can't be right
    - our warehouse is standing empty do we still pay
    - hi I run a hair salon and the bill's nearly doubled since the revaluation
    - non-domestic rates
    - we're a charity shop so shouldn't we get eighty percent off
    - I'd like to pay the rates on my office
    - commercial property tax
    - we closed the restaurant in June and you're still billing the company
    - what's the multiplier this year
    - trade's been terrible and we've fallen behind on the rates
    - is it the landlord or the tenant who's liable on a workshop
    - retail and hospitality relief
    - I work from a cabin in the garden will it be rated as a business
    - our firm's had a final notice for the depot
    - we've split the building into two units and need separate bills
    - what's this improvement district levy
    - good morning I'm the bookkeeper for a garage and need a copy of this year's rates demand
    - can the company pay its rates monthly
    - does a holiday let come under business rates
    - tax on business equipment and fixtures
    - we're opening a second store will we lose our relief
    - rates refund for our old factory

cemeteries:
  name: cemeteries and cremations
  keywords: [cemetery, burial plot, crematorium, headstone, grave, interment of ashes]
  examples:
    - I want to buy a burial plot
    - I need to arrange a burial
    - I'm calling about a grave
    - how do I book a cremation
    - I'm trying to find where my grandfather's buried
    - cemetery
    - how much is a burial plot
    - we'd like to put mum's ashes in with dad
    - the headstone's leaning over
    - hello I'm a funeral director and I need a time at the crematorium next Thursday
    - what size memorial are we allowed
    - someone's removed the flowers and ornaments from my son's grave
    - can I buy the space next to my wife
    - the ground has sunk where she was laid
    - crematorium
    - I need the grave deeds transferring to me
    - is there a Muslim section
    - can we scatter ashes in the garden of remembrance
    - do you offer woodland burials
    - we want to add an inscription to the stone
    - book of remembrance
    - is there room for one more in the family plot
    - can the chapel service be streamed for relatives abroad
    - hi I went up on Sunday to visit my parents and it's so overgrown I could hardly find them
    - the lease on the grave is running out
    - a niche in the columbarium
    - what are the interment fees for a non-resident
    - burial records
    - you've put a yellow tag on our gravestone saying it's unsafe

abandoned_vehicles:
  name: an abandoned vehicle
  keywords: [abandoned vehicle, abandoned car, junk vehicle, untaxed car, burnt-out car]
  examples:
    - I want to report an abandoned car
    - there's an abandoned car on my street
    - I'm calling about an abandoned vehicle
    - can you remove an abandoned van
    - there's a car outside that hasn't moved since Easter
    - abandoned vehicle
    - someone's left a van with flat tyres and no plates
    - a burnt-out car is sitting on the waste ground
    - how long does it have to be there before you'll take it away
    - hi there's an old hatchback at the end of our road with moss growing on it and nobody knows whose it is
    - junk car
    - the windows are smashed and kids are playing in it
    - a caravan's been left to rot in the lay-by
    - it's got no tax and no MOT and the owner's long gone
    - I want to report a dumped motorbike
    - a stranger left a vehicle on my land and never came back
    - there's a pickup on blocks in the street
    - you've put a seven-day notice on my car but it isn't abandoned
    - derelict RV
    - can you find out who owns the wreck in our car park
    - a boat on a trailer has been at the curb all year
    - the tags expired two years ago and it's full of trash
    - you stickered it a month ago and it's still here
    - good afternoon a tenant moved away and left a rusty sedan behind and I'd like it hauled off
    - abandoned car
    - somebody's stripped a moped and left the frame on the verge
    - will you take my old banger for scrap
    - it was crashed into the hedge weeks ago and just left
    - an unclaimed van is leaking oil and taking up a space

graffiti:
  name: graffiti
  keywords: [graffiti, graffiti removal, tagging, fly-posting, spray paint vandalism]
  examples:
    - I want to report some graffiti
    - there's graffiti on my wall
    - can you remove some graffiti
    - I'm calling about graffiti
    - someone's sprayed all over the side of my house
    - graffiti
    - there's something racist written on the underpass
    - do you clean tags off private property
    - the bus shelter's covered in scribble
    - hi I came to open up this morning and the shutters have been painted with great big silver letters
    - graffiti removal
    - posters have been pasted on every box down the street
    - there's a rude drawing on the wall facing the school
    - the war memorial's been defaced
    - tagging
    - can I get a kit to scrub the paint off myself
    - you painted over it and they've done it again
    - gang signs on the fence along the alley
    - fly-posting
    - how quickly do you remove offensive slogans
    - stickers with hateful messages keep appearing on the railings
    - is there a charge to have spray paint taken off a garage door
    - somebody's ruined the mural with an aerosol
    - yeah the whole overpass got tagged over the weekend and it looks awful
    - swear words in marker pen all over the benches
    - I got a notice to remove graffiti from my building
    - could you jet wash the writing off the bridge
    - the same squiggle is turning up on walls all round the estate
    - a swastika's been daubed on the community hall

# What people ring a gas, electricity or water company about. The sentences are model-written.
gas_emergency:
  name: a gas leak or emergency
  keywords: [gas leak, smell of gas, gas emergency, carbon monoxide, damaged gas pipe]
  examples:
    - I want to report a gas leak
    - I think I have a gas leak
    - there's a smell of gas in my house
    - I'm calling about a gas smell
    - there's a smell like rotten eggs in the kitchen
    - gas leak
    - I can smell gas
    - the carbon monoxide alarm's going off
    - something's hissing by the gas meter
    - hi we've just come in and the whole hallway reeks and I've opened the windows what do I do now
    - I've put a spade through a yellow pipe
    - we all get headaches and feel dizzy whenever the fire's on
    - gas emergency
    - there's a strong whiff of it out in the street
    - the stove was left on unlit all night
    - how do I shut the gas off I think it's escaping
    - carbon monoxide
    - our digger's hit a gas main
    - is it safe to turn the lights on if there's a gassy smell
    - my elderly neighbour's flat smells of gas and she isn't answering
    - I drilled into the wall and now I can hear it blowing out
    - a car's backed into the gas meter and bent the pipe
    - there are fumes coming off the furnace and I feel sick
    - yeah I'm standing outside with the kids because the basement smells really bad like sulfur
    - I keep getting a faint odor near the gas dryer
    - the CO detector is showing a high number
    - please send someone now there's gas escaping
    - the flame's gone yellow and there's soot up the wall and we're all drowsy
    - my plumber tested the gas line and says it's leaking

power_cut:
  name: a power cut
  keywords: [power cut, power outage, no electricity, blackout, power restoration, flickering supply]
  examples:
    - I want to report a power cut
    - my power is out
    - we have no electricity
    - I'm calling about a power outage
    - everything's just gone off
    - power cut
    - the whole street's in darkness
    - when will the electric be back on
    - report an outage
    - hi we've had nothing since the storm last night and I've got a freezer full of food
    - I've checked the breakers and they're all fine but nothing works
    - no power
    - is it just us or is it the area
    - the lights keep dipping and coming back
    - half the house has electricity and half doesn't
    - blackout
    - you said it'd be restored by noon and it's gone three
    - we're sitting here with candles
    - do you have a crew out in our neighborhood yet
    - I had a card about the electricity being off on Tuesday for maintenance
    - that's the fourth time it's cut out this week
    - next door have got their lights back and we haven't
    - there was a click and the telly and the fridge and everything died
    - hello I'm ringing from the farm we've lost the mains and I've got cows to milk
    - are there rolling outages today
    - our electricity's down
    - how long should I expect to be running the generator
    - we're getting a brownout
    - none of the apartments in the building have any power

power_lines:
  name: power lines and equipment
  keywords: [downed power line, damaged pole, trees on power lines, substation, transformer, exposed cable]
  examples:
    - I need to report a downed power line
    - there's a power line down
    - I'm calling about a damaged electricity pole
    - a tree is touching the power lines
    - there's a wire lying across the road
    - downed line
    - branches are rubbing on the cables behind my house
    - the pole at the end of the drive is leaning badly
    - sparks are coming off the transformer
    - hi I was walking past the substation and the gate's wide open and there are kids about
    - my son's kite is caught in the overhead wires
    - a tractor's clipped the line and it's hanging low
    - tree on the power line
    - the green electrical box in our yard has its cover off
    - we've dug up a thick black cable and nicked it
    - can you shroud the wires while the scaffolding's up
    - something's crackling and glowing at the top of the pole
    - damaged utility pole
    - a football's gone over the fence into the substation
    - the line to the house has pulled away from the wall
    - who cuts back trees near your wires
    - there's oil dripping from the can on the pole
    - exposed cable
    - good morning the wooden post in my field is rotten at the bottom and it's carrying your electric lines
    - the pylon's making a loud buzzing it never used to
    - a swan's flown into the lines and is stuck there
    - the guy wire has snapped
    - ice has dragged the cables down nearly to the car roof
    - there's smoke coming out of your cabinet on the sidewalk

no_water:
  name: no water or low pressure
  keywords: [no water, low water pressure, water outage, water supply interruption, frozen pipes]
  examples:
    - I have no water
    - my water isn't running
    - I want to report low water pressure
    - I'm calling about a water outage
    - nothing's coming out of the taps
    - no water
    - the shower's down to a dribble
    - when's the water coming back on
    - low pressure
    - hello I went to fill the kettle and it just coughed and spluttered and stopped
    - is the water off in our area
    - the toilet won't refill and the faucets are dry
    - are you handing out bottled water while it's off
    - it takes twenty minutes to run a bath
    - we got a note saying the water will be shut off for works tomorrow
    - water outage
    - I think the supply pipe's frozen
    - the neighbours have no water either
    - upstairs gets barely a trickle in the mornings
    - my livestock have had nothing in the troughs since last night
    - why does the pressure drop every evening
    - the washing machine won't fill because the flow's so weak
    - where's the nearest bowser
    - hi I run a cafe and we can't open because there's not a drop coming through
    - our water keeps going off and on
    - the stopcock's fully open and still nothing
    - ever since your crew was here we've hardly any pressure
    - how much longer will we be without water
    - it's only air coming through the pipes

water_leak:
  name: a water leak
  keywords: [water leak, burst main, burst pipe, water main break, leaking hydrant, stop tap]
  examples:
    - I want to report a water leak
    - I have a water leak
    - there's a burst water main
    - I'm calling about a leaking water pipe
    - water's bubbling up through the pavement
    - burst main
    - there's a river running down our road and it hasn't rained
    - report a water leak
    - a patch of my lawn is always soggy
    - hi there's a fountain about ten feet high coming out of the street by the shops
    - the hydrant's gushing
    - who's responsible for a leak on the pipe under my drive
    - I can hear running water when everything's turned off
    - a pipe's burst and I can't find the stop tap
    - water main break
    - the meter pit's full of water and overflowing
    - it's been trickling out of that little cover for weeks
    - can you send someone to trace a leak
    - clean water is seeping into our cellar from the street side
    - I've put a fence post through the blue pipe
    - the outside stopcock's dripping
    - when are you going to fix the leak I reported on the hill
    - leaking service line
    - good morning it seems such a waste there's gallons pouring out of the verge day and night
    - the little wheel on the water meter spins with all the faucets shut
    - your repair has started leaking again
    - I need it shut off at the street it's spraying everywhere
    - do you offer a free supply pipe repair
    - the road's lifted and water's pouring out of the crack

water_quality:
  name: water quality
  keywords: [water quality, discoloured water, water taste, boil water notice, lead testing, water hardness]
  examples:
    - my water is brown
    - I want to report dirty water
    - I'm calling about the water quality
    - is my water safe to drink
    - it's coming out of the tap brown
    - water quality
    - my tea tastes like a swimming pool
    - do we still have to boil it
    - is the water safe to drink
    - hi I ran a glass this morning and it was milky white and I didn't like to give it to the baby
    - there are little black bits in the water
    - can you test for lead
    - how hard is the water here
    - discoloured water
    - my laundry's come out with rust stains
    - it's got a funny metallic taste
    - do you add fluoride
    - the kettle furs up within a week
    - boil water advisory
    - we've all had upset stomachs and I wonder if it's the tap water
    - the cold tap smells earthy like a pond
    - I'd like the latest report on what's in our drinking water
    - there's an oily film on top when I fill a pan
    - hello I keep tropical fish and I need to know if you use chlorine or chloramine
    - cloudy water
    - the bath looks yellow when it's full
    - should I be worried about forever chemicals in the supply
    - how long do I run it before it goes clear
    - could someone come and take a sample

sewers:
  name: sewers and wastewater
  keywords: [blocked sewer, sewage backup, sewer flooding, wastewater, manhole, sewage smell]
  examples:
    - I need to report a blocked sewer
    - my sewer is backing up
    - I'm calling about a sewage problem
    - there's a blocked drain outside
    - there's toilet paper coming up in the garden
    - blocked sewer
    - sewage is backing up into the basement
    - the manhole's overflowing
    - when we flush it rises up in the shower
    - hi ours and both the neighbours' toilets are all gurgling and draining slowly so I think it's further down
    - sewer smell
    - is the blockage on my side or yours
    - something grey and foul is pouring into the stream from a pipe
    - the stink from the treatment works is unbearable
    - wastewater
    - my drain man says the problem's in the shared pipe
    - can you put a camera down the sewer
    - the sewer cover in the road is cracked and clanks
    - who cleans up after foul flooding
    - there's an alarm sounding at the sewage pumping station
    - roots have got into the lateral
    - I lifted the lid in the yard and it's full to the top
    - sewage spill
    - good evening we've got raw waste all over the patio and I can't let the dog out
    - has there been a discharge at the beach
    - the main line needs jetting again
    - dirty water's coming up through the floor drain
    - wipes and fat have clogged the drain behind our terrace
    - none of our waste is going away

bill_query:
  name: a question about your bill
  keywords: [bill query, high bill, estimated bill, billing error, copy of bill, standing charge]
  examples:
    - I have a question about my bill
    - my bill is too high
    - I'm calling about my electricity bill
    - I think my bill is wrong
    - my bill's three times what it normally is
    - bill query
    - we were away the whole month so how have we used that much
    - what's this standing charge
    - why is it estimated again
    - hello I've got the statement in front of me and I can't make head nor tail of all these kilowatt hours
    - I haven't had a gas bill since the spring
    - high water bill
    - could you send a copy of my last electric bill
    - you've billed me for the same quarter twice
    - there's no way a one-bedroom flat gets through that much
    - what's the difference between the supply charge and the delivery charge
    - I've been sent a catch-up bill going back two years
    - billing mistake
    - we have a septic tank so why are we charged for sewerage
    - how do you get from units to pounds on the gas
    - I'd like to go back to paper statements
    - two different amounts have arrived and I don't know which is right
    - what period does this bill cover
    - yeah I just opened the envelope and nearly fell over it's six hundred dollars
    - I'm disputing these charges
    - there's a fuel adjustment line I've never seen before
    - can you break down my usage month by month
    - explain my bill
    - I think I'm being billed for the flat downstairs

make_payment:
  name: making a payment
  keywords: [make a payment, pay bill, card payment, amount due, payment not showing]
  examples:
    - I'd like to make a payment
    - I need to pay my electric bill
    - can I pay my water bill
    - I'm calling to pay my gas bill
    - I'd like to pay my gas bill
    - make a payment
    - I've got my card here ready
    - how much do I owe on the electric
    - did the money I sent on Friday reach you
    - hi the water bill came this morning and I want to get it out of the way before I forget
    - pay by phone
    - can I pay cash somewhere
    - what date does the electricity have to be paid by
    - I'm settling my mother's account for her
    - who do I make the cheque out to
    - amount due
    - I've had a reminder but I paid last week
    - is there a fee for using a credit card
    - let me put fifty on the account now
    - my card was declined and I want to try a different one
    - what are your details for a bank transfer
    - clear my balance
    - I need a receipt for what I just paid
    - good afternoon I completely forgot about it while we were away so I'll pay the lot today
    - I think I put the wrong reference on my payment
    - take this quarter's off my debit card
    - pay the water
    - can I do it at the post office
    - just ringing to square up

direct_debit:
  name: your direct debit or autopay
  keywords: [direct debit, autopay, monthly payments, budget billing, payment date, bank details]
  examples:
    - I want to set up a direct debit
    - I need to change my direct debit
    - I'm calling about my direct debit
    - can I sign up for autopay
    - you've put my monthly amount up without asking
    - set up autopay for my electric
    - I've changed banks
    - can it come out on the first instead of the fifteenth
    - hi I'd rather pay the same every month than get stung in the winter
    - budget billing
    - I want to lower what you take each month
    - nothing left my account this month and it normally goes on the third
    - stop the automatic payments
    - is it cheaper if I pay by direct debit
    - the card you have on file for the recurring payment has expired
    - I'd like to put my monthly payment up a bit before the cold weather
    - my bank says the mandate's been cancelled
    - how did you work out a hundred and ninety a month
    - switch me to a variable direct debit
    - the auto draft bounced will you try again
    - take it from our joint account from now on
    - level pay plan
    - hello I get my pension every four weeks and I wondered if the regular payment could line up with that
    - when's the first debit going to be taken
    - I'm tired of remembering can you just collect it automatically
    - new bank details
    - when's my monthly amount next reviewed
    - two direct debits have been set up instead of one

payment_help:
  name: help with paying
  keywords: [struggling to pay, payment plan, arrears, payment extension, hardship assistance, social tariff]
  examples:
    - I can't afford to pay my bill
    - I need help paying my bill
    - I'd like to set up a payment plan
    - can I have more time to pay
    - I can't afford this
    - payment plan
    - I've been laid off and I'm falling behind
    - could I have another two weeks to find the money
    - we're having to choose between heating and eating
    - hi this is a bit embarrassing but I've been off sick since March and the bills have just piled up
    - energy assistance
    - is there a grant to help clear what I owe
    - can I pay the arrears off a little at a time
    - a debt collector has written to me about the gas
    - do you have a cheaper water rate for people on benefits
    - warm home discount
    - I can't keep up with the arrangement we made
    - I'm frightened to put the heating on because of the money
    - hardship fund
    - my debt adviser told me to ask for breathing space
    - I can manage forty now and the rest when I'm paid
    - is there a low income program
    - my partner's left and it's all on me now and I just haven't got it
    - yes hello I'm on a fixed income and there's no way I can come up with all of that by the due date
    - payment extension
    - can the debt be taken from my benefits
    - I'm in arrears and it's keeping me awake
    - could you freeze things until I'm back at work
    - the charity said they'd pledge something toward my past due amount

disconnection:
  name: disconnection or reconnection
  keywords: [disconnection, shutoff notice, reconnection, restore service, cut off for non-payment]
  examples:
    - I need to get my service reconnected
    - I'm calling about a disconnection notice
    - my service has been disconnected
    - can you reconnect my electricity
    - I've had a letter saying you're going to cut me off
    - reconnection
    - you shut off my electric for non-payment
    - I've paid so when do I get turned back on
    - shutoff notice
    - hi I came home and there's a tag on the door and a lock on the meter
    - how much is the reconnect fee
    - are you allowed to disconnect in winter
    - there's a man here who says he has a warrant to cut the supply
    - what's the least I need to pay to get service restored
    - I've been disconnected
    - you've cut off the wrong apartment
    - the landlord didn't pay and now our water's been turned off
    - can you put a hold on the disconnect
    - what day is the cutoff scheduled for
    - does somebody need to be home when you turn it back on
    - I need my gas unlocked
    - do I have to put down a deposit to be reconnected
    - it's a pink final warning and it says forty-eight hours
    - hello I cleared the whole past due this morning and was told four hours and we're still shut off
    - restore my service
    - you can't cut us off we've got small children
    - we were switched off remotely with no warning over an old debt
    - can I get same day reconnection
    - is my account down for termination

meter_reading:
  name: a meter reading
  keywords: [meter reading, submit a reading, meter read, how to read the meter, meter reader visit]
  examples:
    - I want to give a meter reading
    - I need to submit my meter reading
    - I'm calling with a meter reading
    - can I give you my meter reading
    - I've got the numbers off the meter for you
    - meter reading
    - you texted asking for a read
    - which figures do I write down
    - do I include the red digits
    - hello the man came while I was out and left a card so I've been under the stairs with a torch
    - submit my gas reading
    - I typed the wrong reading in yesterday
    - there's a day one and a night one do you want both
    - when does the meter reader come round
    - how do I read the kind with the little dials
    - water meter read
    - can I send a photo of the meter instead
    - it won't accept my reading because it's lower than the last
    - which button do I press to get the total up
    - how often do you want readings
    - I can't find the meter to read it
    - here's this month's electric
    - could someone come out and read it
    - hi I wanted to get my readings in today before the prices change
    - the gate was locked so your reader couldn't get in
    - did you get the figures I sent on Sunday
    - give a reading
    - I've taken both gas and electricity this morning and jotted them down
    - I'd like to replace your estimate with an actual read

meter_fault:
  name: a faulty meter
  keywords: [faulty meter, broken meter, meter test, meter accuracy, meter box, blank meter display]
  examples:
    - my meter isn't working
    - I want to report a faulty meter
    - I think my meter is broken
    - I'm calling about a problem with my meter
    - the numbers haven't moved in months
    - faulty meter
    - the screen on the electric meter is blank
    - I think it's running fast
    - can I have my meter tested
    - hi we turned everything off at the fuse box and the thing's still clocking up
    - the door's come off the meter box
    - my gas meter squeaks whenever the heating's on
    - it's showing an error code
    - broken meter
    - the clock's wrong so the night rate comes on in the afternoon
    - the glass is cracked and full of condensation
    - it seems to be going backwards
    - what do you charge for an accuracy check
    - the meter's hanging off the wall
    - it's flashing battery on the gas meter
    - I noticed the seal's been cut and it wasn't us
    - the dial's stuck
    - my electrician says the meter's on its way out
    - good morning the reading jumped by thousands overnight and that can't be possible
    - meter's not recording
    - the teleswitch has stopped clicking over for the storage heaters
    - somebody needs to look at this meter it's rusted through
    - the digits have faded so only half of each one shows
    - what was the result of the meter test

smart_meter:
  name: smart meters and meter installation
  keywords: [smart meter, smart meter installation, in-home display, meter upgrade, water meter installation]
  examples:
    - I want to get a smart meter
    - I'd like to book a smart meter installation
    - I'm calling about a smart meter
    - can I have a smart meter fitted
    - I'd like a smart meter
    - the little screen in the kitchen has stopped showing what we spend
    - in-home display
    - do I have to have one of these new meters
    - book my meter upgrade
    - hi you keep writing to say my meter's old and you want to swap it for one that sends its own readings
    - how long does the smart install take
    - my smart meter's gone dumb
    - can I opt out of the wireless meter
    - the monitor says waiting for data
    - smart meter appointment
    - will it work where there's no phone signal
    - it shows the electric but not the gas
    - I live alone and think I'd be better off having a water meter fitted
    - the installer didn't turn up to change the meter
    - is it free to get one put in
    - can I have another display I dropped mine
    - I'm worried about the radio waves from those things
    - how do I set a budget on the gadget
    - hello I'm a tenant and I wondered if I need the landlord's say-so to go smart
    - I don't want to keep crawling in the cupboard can't it report by itself
    - need to move Thursday's meter exchange
    - advanced metering
    - is mine first or second generation
    - how do I pair the display with the meter

prepayment:
  name: a prepayment meter
  keywords: [prepayment meter, top-up, pay as you go meter, meter key, emergency credit, prepaid electricity]
  examples:
    - I need to top up my meter
    - I'm calling about my prepayment meter
    - my meter top-up hasn't worked
    - can I get a new meter key
    - I've lost my electric key
    - prepayment meter
    - I put twenty on at the shop and it hasn't gone on
    - how do I get the emergency credit
    - my gas card's not reading
    - hi it's beeping and there's about forty pence left and the shop's shut until morning
    - top-up
    - where's the nearest place to charge my key
    - I want to come off pay as you go
    - why does it swallow half of everything I put on
    - new gas card
    - I've got a long code on the receipt how do I enter it
    - the credit ran out and we've gone off
    - can I go on a prepay plan so I don't get bills
    - it says key error when I push it in
    - I loaded money onto the wrong meter
    - does it stay on overnight if I hit zero
    - prepaid electricity balance
    - the machine at the newsagent won't take my key
    - hello I didn't use any gas all summer and now the meter wants thirty pounds before it'll give me any
    - can I top up from my phone
    - the stick's snapped
    - how do I redeem a fuel voucher on my key
    - what's the smallest amount I can load
    - token meter

moving_home:
  name: starting or stopping service for a move
  keywords: [moving home, start service, stop service, moving in, moving out, final bill, transfer service]
  examples:
    - I'm moving house
    - I need to start service at my new address
    - I want to stop service because I'm moving
    - I'm calling to say I'm moving out
    - we get the keys on Friday and need the electric in our name
    - moving out
    - start service
    - I've sold the house and need a final bill
    - a letter's come addressed to the occupier
    - hi we're relocating across town on the first and want it off at the old place and on at the new one
    - I've just moved in and I'm told you supply this flat
    - stop service at my apartment
    - my tenants have left so it's back to me until it's let
    - transfer service
    - what do you need from me to open an account at a rental
    - the lease ends on the thirtieth
    - I left in May and I'm still getting charged for that house
    - completion's been put back a week so change my move date
    - moving house
    - my roommate's leaving and I'm taking over the utilities
    - can the water be on by the time we arrive Saturday
    - we're emigrating so close everything down
    - is there a deposit for new residents
    - hello I've bought my first place and I've no idea how you go about setting up gas and electric
    - I'm not responsible for what the people before me used
    - new tenant
    - how much notice do you need before we leave
    - we're students and we're all clearing out at the end of June
    - change of tenancy

tariffs:
  name: tariffs and rate plans
  keywords: [tariff, rate plan, fixed rate, unit price, time of use, tariff renewal]
  examples:
    - I want to change my tariff
    - I'm calling about my rate plan
    - can I get a cheaper tariff
    - what tariffs do you have
    - my fixed deal's coming to an end
    - tariffs
    - am I on your cheapest rate
    - what do you charge per kilowatt hour
    - we've bought an electric car and want cheap overnight charging
    - hi I've seen on the news that prices are going up in October and I wondered whether to lock in
    - rate plans
    - is it better to fix or stay variable
    - do you have a hundred percent renewable option
    - when are the off-peak hours
    - time of use
    - I'd like to come off economy seven
    - is there a discount for having both gas and electric with you
    - what happens when my contract runs out
    - how does the price cap affect me
    - put me on the two-year fix
    - we're out all day and only use power in the evenings what would suit us
    - is there a plan with no standing charge
    - renew my energy deal
    - good morning I run a small bakery and I'd like your business unit prices
    - which tariff am I on
    - anything special for heat pump owners
    - what's the price per therm this winter
    - I want the free weekends plan
    - could I be paying less on a different rate

switching_supplier:
  name: switching supplier
  keywords: [switch supplier, change energy provider, leaving, exit fee, erroneous transfer, supply number]
  examples:
    - I want to switch supplier
    - I'd like to switch my energy to you
    - I'm calling about changing energy supplier
    - how do I switch to another supplier
    - I've found another company and I'm leaving
    - switch supplier
    - I'd like to bring my gas and electric over to you
    - is there an exit fee if I go elsewhere
    - someone's taken over my supply and I never agreed to it
    - hi I signed up with you through a comparison site three weeks ago and I've not heard when it goes across
    - why have you blocked my switch
    - changing energy provider
    - I've changed my mind and I'm still in the cooling-off period
    - my old supplier went bust and I've been moved to you
    - the new firm wants my meter point number
    - will the power go off during the changeover
    - do I have to tell my current provider or do you
    - I had a sorry you're leaving letter but I'm not
    - cancel the switch
    - how long does it take to come over to you
    - the electric transferred but the gas is still with the old lot
    - can I go to another supplier if I owe you money
    - I want to become a customer I'm fed up with who I'm with
    - hello a man at the door signed my mother up with a different energy company and we want her put back
    - erroneous transfer
    - can a tenant choose a different provider
    - what date do I stop being with you
    - we're going with a third party supplier
    - I left last year and I'd like to switch back

credit_refund:
  name: a refund of credit
  keywords: [refund, credit balance, account in credit, deposit return, overpayment]
  examples:
    - I want a refund of my credit
    - my account's in credit and I'd like it back
    - I'm calling about my credit refund
    - can you refund my credit balance
    - I'm four hundred in credit and I'd like it back
    - you're sitting on a lot of my money
    - when do I get my security deposit returned
    - I paid the same bill twice by accident
    - hi the closing statement said you owed me ninety pounds and that was two months ago
    - credit balance
    - the refund check never arrived
    - can you send what I've overpaid to my bank
    - I added an extra zero when I paid
    - how long does a refund take
    - there's a minus sign on my balance so can I have that paid out
    - return my overpayment
    - the cheque you sent is in my maiden name and I can't bank it
    - can I take half the credit out and leave the rest for winter
    - you only refunded part of it
    - I've paid on time for a year so the deposit should come back
    - it's built up all summer and I could do with it now
    - why was my refund refused
    - good afternoon I've had a letter about unclaimed credit on an old account
    - the repayment went to a card I've closed
    - do you pay interest on what you're holding
    - I was promised it in ten working days and there's nothing in my account
    - I'd rather have it as cash than carried forward

new_connection:
  name: a new connection or supply alteration
  keywords: [new connection, new supply, service upgrade, move a meter, temporary supply, supply alteration]
  examples:
    - I need a new electricity connection
    - I want to apply for a new water connection
    - I'm calling about a new gas connection
    - can I get my meter moved
    - we're building a house and there's no power to the plot
    - new connection
    - how much to get mains gas brought to the property
    - I need the meter moved to the outside wall
    - upgrade to three phase
    - hi we're converting a barn and it'll want its own water supply laid from the lane
    - temporary power for a construction site
    - my electrician says I need a bigger main fuse
    - we're on a well and want to hook up to city water
    - I'm splitting the house into flats and each needs its own supply
    - two hundred amp service
    - the trench is dug and ready for your pipe
    - we're knocking the building down and need the services removed first
    - what's the tap fee for a new lot
    - your cable's right where the extension's going
    - I'm a developer with twelve plots to connect
    - we've gone all electric and want the gas pipe taken out for good
    - can the overhead service be put underground
    - supply alteration
    - good morning I accepted your quote for the connection in June and I'm waiting for a date
    - we want to get rid of the septic tank and join the main
    - is there enough capacity for a workshop with big machines
    - run a gas line to my house
    - how long's the lead time for a new service
    - there's never been electricity at the stables and we'd like some

solar_export:
  name: solar panels and export
  keywords: [solar panels, export tariff, net metering, feed-in tariff, home battery, interconnection]
  examples:
    - I'm calling about my solar panels
    - I want to sign up for an export tariff
    - I have a question about net metering
    - my solar payment hasn't arrived
    - we've had panels put on the roof and want to sell what we don't use
    - solar
    - net metering
    - my feed-in payment hasn't come
    - what do you pay for export
    - hi the installer's finished and says we can't switch the array on until you give permission to operate
    - I need to send in my generation reading
    - do I have to tell you if I add a home battery
    - we're sending loads back to the grid and getting nothing for it
    - the house we bought has solar how do we get the payments
    - interconnection application
    - is there a limit on how big a system I can put up
    - do you install solar panels
    - smart export guarantee
    - what happens to my banked solar credits at the end of the year
    - I'm thinking of a small wind turbine
    - which certificate do you need from the panel fitter
    - can I join a community solar scheme
    - the inverter says we exported more than you've counted
    - hello our roof faces south and I was wondering whether making our own electricity would pay
    - explain my annual true-up
    - can I export to you and buy from someone else
    - we're adding six more panels
    - photovoltaic buyback rate
    - do I need a two-way meter for what I generate

boiler_service:
  name: boiler and heating repairs
  keywords: [boiler repair, boiler service, furnace repair, heating cover, no hot water, appliance protection plan]
  examples:
    - my boiler isn't working
    - I want to book a boiler service
    - I need someone to fix my heating
    - I'm calling about a furnace repair
    - the radiators won't warm up
    - boiler repair
    - we've got cold water but no hot
    - my annual service is due
    - the furnace keeps shutting itself off
    - hi I've got the cover plan with you and the boiler's flashing a fault and making a banging noise
    - the pilot light won't stay lit
    - how much for a new combi
    - heating engineer
    - I need a landlord's gas safety certificate
    - the pressure gauge on the boiler keeps dropping
    - does my protection plan include the water heater
    - furnace tune-up
    - the thermostat clicks but nothing fires up
    - what time's the boiler man coming
    - the air conditioner's blowing warm and it's on your service plan
    - water's dripping from underneath the boiler
    - I'd like to take out central heating cover
    - has the part come in for my heating
    - hello your engineer fixed it on Monday and we've woken up to a freezing house again
    - the shower goes cold after two minutes
    - cancel my boiler insurance
    - upstairs heats up but downstairs doesn't
    - it sounds like a kettle whenever it comes on
    - can somebody service my gas fire

efficiency:
  name: saving energy and water
  keywords: [energy efficiency, home energy audit, insulation grant, appliance rebate, water saving, watering restrictions]
  examples:
    - I'd like some advice on saving energy
    - I want to book an energy audit
    - I'm calling about energy efficiency rebates
    - how can I use less water
    - how can I cut down what we use
    - energy audit
    - the house is so draughty the heat goes straight out
    - is there a rebate on a heat pump
    - do you do free loft insulation
    - hi I've just bought an efficient washer and the store said you give money back on those
    - water saving kit
    - is it cheaper to leave the heating on low all day
    - which appliances eat the most electricity
    - weatherization
    - is the hosepipe ban still on
    - what days can I run my sprinklers
    - can someone come round and tell us where we're wasting energy
    - I sent in the form for the smart thermostat rebate
    - do you give away LED bulbs
    - cavity wall grant
    - I'd like a water butt
    - is there an incentive for taking out my lawn
    - will you pay me to recycle an old refrigerator
    - good morning we're trying to be a bit greener and wondered what you'd suggest doing first
    - how do I join the scheme for using less at peak times
    - low-flow shower head
    - would double glazing make much difference
    - am I allowed to fill the paddling pool during the drought
    - tips for keeping the house cool without running the air all day

priority_services:
  name: the priority services register
  keywords: [priority services register, medical baseline, vulnerable customer, life support equipment, critical care customer]
  examples:
    - I want to join the priority services register
    - I'm calling about priority services
    - I need to register as a vulnerable customer
    - can I apply for medical baseline
    - my husband's on an oxygen machine and you ought to know
    - priority services register
    - I do dialysis at home and can't be without water
    - medical baseline
    - can you put my mother down as vulnerable
    - hello I'm eighty-seven and on my own and my nurse said there's a list I should be on in case it ever goes off
    - we keep insulin in the fridge so we need warning of any shutdown
    - life support registration
    - where does my doctor send the medical certification
    - I rely on a stairlift and an electric bed
    - do families with a newborn get priority
    - am I already on the register
    - critical care customer
    - our son's ventilator has to be plugged in at all times
    - what extra help do you give the elderly in an emergency
    - I've just come out of hospital can I be added for a few months
    - do you lend backup batteries for medical equipment
    - renew my medical needs status
    - dad has dementia and I'd like that flagged on his supply
    - hi I use a breathing machine at night and I was told to register it with the power company
    - take me off the priority list I've recovered
    - would somebody check on me if the supply failed
    - extra care register
    - I'm having chemo and mustn't be left in the cold so please make a note
    - do I qualify for priority support as a pensioner

before_you_dig:
  name: locating pipes and cables before digging
  keywords: [call before you dig, utility locate, line marking, underground pipes and cables, asset plans]
  examples:
    - I need my utility lines marked
    - I'm calling before I dig
    - I want to request a utility locate
    - can you locate the underground cables
    - I'm putting in a fence and don't want to hit anything
    - call before you dig
    - can you come and mark the lines
    - where does the gas pipe run under my garden
    - utility locate
    - hi we've got a mini digger coming on Saturday for a pond and I've no idea what's down there
    - what do the little colored flags in my yard mean
    - I need plans of your underground cables
    - how deep is the water main buried
    - the paint marks have washed off and we haven't started yet
    - locate ticket
    - is it safe to plant a tree near the front wall or is there something under it
    - how many days' notice before we excavate
    - I'm a contractor and nobody's been out to mark the site
    - do you have a map showing your pipes
    - we're grinding out a stump next week
    - is there a charge for tracing the cable route
    - does anything of yours cross this field
    - asset plans
    - good morning we're about to drill some boreholes and need to know what services are in the verge
    - can I pull the flags up now the job's done
    - how close to the marks can I use a machine
    - I'm only going down a foot for a patio do I still need it checked
    - buried lines
    - my excavation ticket's about to expire

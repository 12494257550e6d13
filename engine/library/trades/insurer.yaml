# What people ring an insurer about. The sentences are model-written.
car_quote:
  name: a car insurance quote
  keywords: [car insurance quote, auto insurance quote, motor insurance, new car policy, van insurance, motorcycle insurance]
  examples:
    - I'd like a car insurance quote
    - I need to insure my car
    - I'm calling for an auto insurance quote
    - can I get a quote for my car
    - car insurance quote
    - auto quote
    - van insurance
    - I've just passed my test and need covering
    - how much would it be to insure a ten year old hatchback
    - I'm at the dealership with my first car and can't drive it away without insurance
    - can you beat the price I've got from my current car insurer
    - do you cover motorbikes
    - what's the difference in price between third party and comprehensive
    - hi, I'm not with you at the moment but I saw the advert and I've got two cars and wondered what you could do
    - I'd like to buy the auto policy I was quoted online
    - would you take on a driver with six points
    - do you do the black box for young drivers
    - I only need the state minimum liability
    - is there a multi-car discount if we join
    - I need to be insured on a borrowed car for the weekend
    - we've bought a motorhome and it needs a policy
    - my son's seventeen and wants his own insurance
    - can I get a price for a classic car
    - I've been off the road for years and I'm starting to drive again
    - do you insure electric vehicles
    - learner driver cover
    - I've only got a foreign licence, will you quote me
    - your price on the comparison site was cheapest for my truck
    - shopping around for full coverage on an SUV
home_quote:
  name: a home insurance quote
  keywords: [home insurance quote, homeowners insurance, buildings and contents, renters insurance, landlord insurance]
  examples:
    - I'd like a home insurance quote
    - I need to insure my house
    - I'm calling for a renters insurance quote
    - can I get a quote for my home
    - home insurance quote
    - renters insurance
    - buildings and contents
    - we exchange contracts on Friday and need the house insured from then
    - my landlord says I have to have my own policy
    - how much to cover a three bed semi
    - I'm letting out my flat and need landlord cover
    - do you write homeowners policies near the coast
    - I only want my belongings insured, not the building
    - hello, we've been with the same people for the house for years and it's got silly so I'm ringing round
    - will you insure a thatched cottage
    - I'd like a price for flood insurance
    - we're closing on a condo and have nothing lined up
    - what rebuild cost should I put for the quote
    - my daughter's off to university and her things need insuring
    - can I get cover on a house that's standing empty
    - we've never had contents insurance and next door's break-in got us thinking
    - would you take a property that's had subsidence
    - I want to go ahead with the house quote you gave me
    - do you do holiday homes
    - is it cheaper if I bundle the house in with you
    - mobile home coverage
    - does having an alarm bring the quote down
    - first time buyer, need the place insured
    - the website wouldn't quote because of our flat roof
car_claim:
  name: a motor claim
  keywords: [car accident, motor claim, auto claim, collision, stolen car, report an accident]
  examples:
    - I need to report a car accident
    - I want to claim on my car insurance
    - I've been in a car accident
    - I'm calling to file an auto claim
    - car accident
    - auto claim
    - fender bender
    - someone's gone into the back of me at the lights
    - I came out of the store and there's a huge dent in the door
    - my car's been stolen off the drive
    - I hit a deer last night
    - I need to report a crash
    - I reversed into a post
    - hi, everyone's okay but I've just had a bump on the roundabout and the other driver's given me his details
    - somebody's keyed the whole side of my van
    - the other guy ran the stop sign and took off
    - they've cut the catalytic converter off
    - hail has dimpled the hood and the roof
    - I skidded on ice and ended up in a ditch
    - one of your policyholders hit my car
    - the driver who hit me isn't insured
    - my son's pranged the car
    - it caught fire in the car park
    - I clipped a cyclist and thought I should tell you
    - how do I start a claim for my vehicle
    - I drove through a flood and the engine's ruined
    - I came off my motorbike when a taxi pulled out
    - I got rear-ended and my neck's been sore since
    - a branch fell on my pickup
home_claim:
  name: a home claim
  keywords: [home claim, property claim, water damage, storm damage, burglary claim, fire damage]
  examples:
    - I want to claim on my home insurance
    - I need to report damage to my house
    - I'm calling to file a home claim
    - my house has been burgled
    - home claim
    - storm damage
    - burglary claim
    - the kitchen ceiling's come down after the bath overflowed
    - we've been broken into and they took the jewellery
    - the wind's taken half the shingles off
    - there was a fire in the garage
    - I spilled red wine all over the new carpet
    - the river came in and the whole downstairs is ruined
    - hello, we got back from holiday and a pipe had gone in the loft and everything's soaked, floors, furniture, the lot
    - I need to file a claim on my homeowners
    - cracks have opened up in the back wall
    - my toddler's put a toy through the television
    - next door's tree has landed on our conservatory
    - the bikes were stolen from the shed
    - I've lost my engagement ring and want to claim
    - lightning fried all our electronics
    - the basement flooded and the drywall's wrecked
    - the power cut spoiled a whole freezer of food
    - my tenant has trashed the place
    - the upstairs flat leaked into mine
    - someone drove into our garden wall
    - there's smoke damage in every room
    - I put my foot through the ceiling from the attic
    - how do I claim on my contents insurance
claim_status:
  name: an existing claim
  keywords: [claim status, existing claim, claim update, claims adjuster, claim payment, claim handler]
  examples:
    - I want to check on my claim
    - I'm calling about my existing claim
    - can I get an update on my claim
    - what's the status of my claim
    - claim status
    - existing claim
    - my adjuster
    - I put a claim in three weeks ago and it's gone quiet
    - when will I get my payout
    - has the assessor's report come back
    - I've got a claim reference and want an update
    - did you get the photos and receipts I sent for the claim
    - nobody turned up to inspect the damage
    - yes hi, it's about the leak I reported in February, we're still living with bare floors and I need to know what's happening
    - who's handling my case
    - has the other side admitted liability
    - the settlement check hasn't come
    - is there anything else you need from me to process it
    - has my claim been approved
    - I've found more damage to add to what I reported
    - when do I get my excess back from the other driver's insurer
    - I'd like to withdraw the claim I made
    - where do I send the builder's estimates
    - the tracker has said under review for a month
    - can I get an interim payment
    - is the claim from last year closed yet
    - I need to rearrange the loss adjuster's visit
    - the police have given me the crime number you were waiting for
    - how much longer until it's all settled
claim_appeal:
  name: challenging a claim decision
  keywords: [claim denied, claim appeal, rejected claim, settlement dispute, valuation dispute]
  examples:
    - I want to appeal a claim decision
    - my claim was denied
    - I'm calling about my rejected claim
    - I disagree with the decision on my claim
    - claim denied
    - appeal a decision
    - rejected claim
    - you've turned my claim down and I don't accept it
    - the offer for my car is nowhere near what it's worth
    - you say it's wear and tear but it was the storm
    - why have you only paid half
    - I want someone else to look at the decision
    - you've put me down as at fault and I wasn't
    - so the letter says I didn't disclose something and that's why you won't pay, but I told you at the start
    - how do I appeal a denial
    - my own surveyor disagrees with yours
    - I can't replace anything for the amount you've offered
    - you called it pre-existing and my doctor says otherwise
    - I've got new dashcam footage that should change your ruling
    - I'm not agreeing to fifty fifty
    - how long do I have to contest the settlement
    - you've knocked off far too much for depreciation
    - I'd like an independent appraisal
    - show me the clause you're using to refuse me
    - I don't want it totaled, I think you've got that wrong
    - my contractor's figure is double what you allowed
    - you said the claim was too late but I was in hospital
    - please reopen the claim you threw out
    - all these years of premiums and now you won't pay out
vehicle_repair:
  name: repairs and courtesy cars
  keywords: [approved repairer, body shop, courtesy car, rental car, repair booking, hire car]
  examples:
    - I need a courtesy car
    - I'm calling about my car repairs
    - I want to book my car in for repair
    - when will my car be repaired
    - courtesy car
    - approved repairer
    - body shop
    - which garage do I take it to for the accident repairs
    - how do I get to work while mine's being fixed
    - can I use my own mechanic for the bodywork
    - when will my car be ready
    - the rental's due back and the repairs aren't done
    - the new paint doesn't match
    - hi, the garage you sent me to has had it for a month and they keep saying they're waiting for a bumper
    - I need an automatic as the replacement vehicle
    - who's collecting the damaged car
    - will they use genuine parts
    - the hire car's too small for three child seats
    - I'd like to book it in for the repair you authorised
    - it's been pulling to the left since I got it back
    - is the repair work guaranteed
    - where do I drop off the loaner
    - my things are still in the boot at the repair centre
    - the shop says they need your go-ahead to start
    - is there a repairer closer to home
    - can you extend my rental a few days
    - the rental desk has no reservation for me
    - do I pay the deductible to the shop when I pick up
    - can the car be delivered back to me once it's mended
glass:
  name: windscreen damage
  keywords: [windscreen, windshield, auto glass, glass claim, chip repair]
  examples:
    - my windscreen is cracked
    - I need my windshield replaced
    - I want to make a glass claim
    - I'm calling about a chipped windscreen
    - windscreen
    - auto glass
    - cracked windshield
    - a stone flew up on the motorway and left a chip
    - the crack's spreading right across my line of sight
    - my side window's been smashed
    - can someone come to my work to replace the windshield
    - does a glass claim affect my no claims
    - the rear screen just shattered by itself
    - morning, it's only a little star about the size of a coin but the MOT's next week and they'll fail it
    - is chip repair free
    - what's the excess for glass
    - who's your windscreen company
    - the sunroof glass has cracked
    - will the camera be recalibrated after the new screen goes in
    - a gravel truck peppered my front glass
    - the screen you fitted is leaking
    - I need to move my glass appointment
    - is it safe to drive with a crack until they come
    - I poured hot water on the ice and it split
    - can it be filled or does the whole screen need changing
    - there's a bin bag taped where my car window was
    - I paid for a new windshield myself, can I get that back
    - the glass fitter hasn't arrived
    - a golf ball went through the back window of the car
breakdown:
  name: breakdown assistance
  keywords: [breakdown, roadside assistance, tow truck, recovery, flat battery, flat tire]
  examples:
    - my car has broken down
    - I need roadside assistance
    - I want to report a breakdown
    - can you send a tow truck
    - breakdown
    - roadside assistance
    - tow truck
    - my car won't start
    - I'm on the hard shoulder with steam coming out of the bonnet
    - I've got a flat and no spare
    - I've locked the keys in the car
    - I need a jump start
    - I've put petrol in a diesel
    - hello, I'm somewhere on the interstate with two kids and the engine just cut out and I've coasted to the side
    - how long until the recovery truck gets here
    - I've run out of gas
    - the clutch has gone and I'm blocking a lane
    - it just clicks when I turn the key
    - my electric car's run flat miles from a charger
    - can you tow me home
    - we're stuck in mud and can't get out
    - a red light came on and I've pulled over
    - the van's conked out in France
    - I've got it going again so cancel the patrol
    - I left the headlights on all night
    - there's a horrible grinding and I daren't drive any further
    - the mechanic can't find me, I'm behind the services
    - we've had a blowout towing the caravan
    - I'm stranded, please send someone out to the car
home_emergency:
  name: a home emergency
  keywords: [home emergency, emergency plumber, boiler breakdown, emergency locksmith, emergency call-out]
  examples:
    - I need to report a home emergency
    - I need an emergency plumber
    - I'm calling to use my home emergency cover
    - can you send an emergency locksmith
    - home emergency
    - emergency plumber
    - locksmith
    - water's pouring out under the sink and I can't turn it off
    - the boiler's died and we've a baby in the house
    - I'm locked out of my home
    - our only toilet is blocked
    - all the electrics have gone and the neighbours are fine
    - can you send someone to board up a window tonight
    - hi, I think I've got the call-out cover with you, there's no heating or hot water and it's freezing
    - sewage is coming up through the drain right now
    - the key's snapped in the front door
    - there's a wasps' nest in the bedroom
    - we need a tarp on the roof before it rains again
    - when's the emergency engineer arriving
    - the furnace quit in the middle of the night
    - the fuse box keeps tripping and won't reset
    - the back door won't lock and I can't leave the house like that
    - we've got rats in the kitchen, can you send pest control
    - the plumber you sent did a temporary fix and it's dripping again
    - the hot water tank is leaking, I need somebody now
    - I've drilled through a pipe
    - the air conditioning's failed and it's a hundred degrees in here
    - I need an electrician out today under my policy
    - a radiator's come off the wall and it's gushing
renewal:
  name: renewing a policy
  keywords: [renewal, renew policy, renewal quote, auto-renewal, renewal price]
  examples:
    - I want to renew my policy
    - I'm calling about my renewal
    - I need to renew my car insurance
    - my insurance is due for renewal
    - renewal
    - renew my policy
    - renewal quote
    - my insurance runs out next week and I want to carry on
    - why has it gone up two hundred this year when I've not claimed
    - does it renew automatically
    - I've found it cheaper elsewhere, can you match it before I renew
    - when is my policy up
    - turn off auto-renewal
    - hello, I've had next year's price through and I nearly fell off my chair, is that really the best you can do
    - I haven't had my renewal notice
    - it expired yesterday, can I still renew
    - I'm happy with the new price so go ahead for another year
    - is there a loyalty discount for staying
    - new customers are paying less than you're asking me for next year
    - do I need to do anything to keep it going after the end of the month
    - how early can I renew
    - you've said you won't offer me another term
    - has the renewal gone through
    - what's changed in the terms for the coming year
    - can we get next year's premium down at all
    - my six months is almost up
    - I'll be away when it falls due, can we sort it now
    - the renewal invite shows the wrong no claims years
    - my rate jumped for the new term
cancel_policy:
  name: cancelling a policy
  keywords: [cancel policy, cancellation, cancel insurance, cooling-off period, cancellation fee]
  examples:
    - I want to cancel my policy
    - I need to cancel my car insurance
    - I'm calling to cancel my insurance
    - how do I cancel my policy
    - cancel my policy
    - stop my insurance
    - I've sold the car and I'm not getting another
    - I've gone with another company so end it from Friday
    - is there a fee for leaving early
    - I only took it out last week and I've changed my mind
    - will I get anything back for the months I haven't used
    - we've sold the house and don't need it covered
    - hi, I've given up driving on the doctor's advice so there's no sense paying for it any more
    - am I still in the cooling-off period
    - it renewed without my knowing and I don't want it
    - I cancelled last month and you're still charging me
    - I've ended up with two policies for the same thing
    - we're leaving the country so it can all stop
    - can you backdate the cancellation
    - do I have to cancel in writing
    - where's my refund from cancelling
    - I want to terminate my coverage today
    - the trip's not happening so I don't need the policy
    - the van's been scrapped
    - I get cover through work now so I can drop this one
    - please confirm my policy has ended
    - how much notice do you need to cancel
    - I'm done with you, close the policy
policy_change:
  name: changing a policy
  keywords: [change my policy, add a driver, change of vehicle, policy amendment, endorsement, add cover]
  examples:
    - I need to make a change to my policy
    - I want to add a driver
    - I'm calling to update my policy
    - can I change the car on my policy
    - add a driver
    - change of vehicle
    - amend my policy
    - I'm picking up a different car on Saturday and need the insurance swapped over
    - can my daughter go on the policy while she's home
    - take my ex-husband off the insurance
    - I've got three points for speeding and need to declare them
    - I've started using the car for work
    - we've built an extension and thought you should know
    - hello, I've been given a rather nice watch for my retirement and I'd like it listed on the contents
    - I want to raise my deductible
    - I'm doing far fewer miles than I told you
    - I've had a tow bar fitted
    - put my private plate on the policy
    - can I add legal cover
    - my job's changed, does that need updating
    - we've taken in a lodger
    - drop collision on the older car
    - I'd like to increase my sum insured
    - the car's kept in a garage now
    - what would it cost to add a second vehicle
    - add my new lender as the lienholder
    - I need to push the start date back a week
    - we're having solar panels put on
    - I'd like to protect my no claims bonus
premium_payment:
  name: paying your premium
  keywords: [pay premium, insurance payment, missed payment, instalments, premium billing, payment method]
  examples:
    - I want to pay my premium
    - I need to pay my insurance bill
    - I'm calling about my insurance payment
    - can I make a payment on my policy
    - pay my premium
    - billing
    - missed payment
    - I'd like to pay this month's insurance
    - the card you take it from has expired
    - can I pay monthly instead of all at once
    - you've taken the premium twice
    - could the instalment come out after payday
    - how much is left to pay for the year
    - hi, I've had a warning that my cover will stop because the direct debit bounced and I want to put it right
    - when's my next installment due
    - I've changed banks so you need the new details
    - why was this month's payment higher than usual
    - set up autopay for my policy
    - I can't afford it this month, is there a grace period
    - my policy lapsed for non-payment, can I pay and reinstate it
    - I'd like to clear the rest in one go
    - did my premium go through
    - is there interest on paying by instalments
    - my mortgage company was supposed to pay you out of escrow
    - can I have a receipt for what I paid
    - nothing's been collected since March
    - there's a late charge on my insurance bill
    - can my dad pay it on his card
    - I think I've overpaid on the policy
policy_documents:
  name: policy documents
  keywords: [policy documents, proof of insurance, insurance certificate, ID card, no claims proof, declarations page]
  examples:
    - I need a copy of my policy
    - I'd like proof of insurance
    - can you send me my insurance certificate
    - my policy documents haven't arrived
    - proof of insurance
    - policy documents
    - insurance ID card
    - I've been pulled over and have nothing to show I'm insured
    - can you email my certificate
    - my new insurer wants proof of my no claims
    - the lender is asking for the declarations page
    - I've lost all my paperwork
    - what's my policy number
    - hi, I took the policy out two weeks ago and was told a pack would come and I've had nothing
    - I need a green card for driving abroad
    - could I have the schedule on paper
    - the DMV needs evidence of coverage
    - where do I download the policy wording
    - send me a letter of my claims history
    - the impound lot won't release it without a certificate
    - my name's misspelt on the certificate
    - I need an SR-22 filed
    - the embassy wants a letter showing I'm insured
    - can you fax a binder to the dealer
    - my car isn't showing on the insurance database
    - I'd like a copy of last year's schedule
    - my landlord wants to see the policy
    - the attachment with my documents won't open
    - I need a spare card for the glovebox
cover_query:
  name: what a policy covers
  keywords: [what am I covered for, coverage question, policy cover, excess, deductible, exclusions]
  examples:
    - I want to know what my policy covers
    - I have a question about my coverage
    - I'm calling to check my cover
    - what does my insurance cover
    - coverage question
    - my excess
    - policy exclusions
    - am I allowed to drive my brother's car on my insurance
    - what's my deductible
    - does my policy include accidental damage
    - if my laptop got stolen from a cafe would that be covered
    - can I take the car to Europe on this policy
    - how long can we leave the house empty
    - nothing's happened, I just got thinking after seeing the floods on the news and wondered where we'd stand
    - do I have breakdown included
    - what's the limit for a single item
    - is it new for old
    - I don't understand what this clause means
    - do I need the rental company's insurance or does mine carry over
    - are things in the garden included
    - would you pay if a visitor tripped on my steps
    - have I got comprehensive or just third party
    - what are my liability limits
    - is earthquake part of a standard policy
    - can a friend borrow my truck for the day
    - are my tools insured in the van overnight
    - could someone talk me through what I've actually got
    - what's the difference between voluntary and compulsory excess
    - does my home policy stretch to my phone when I'm out
life_insurance:
  name: life insurance
  keywords: [life insurance, life cover, term life, beneficiary, critical illness, income protection]
  examples:
    - I'm calling about life insurance
    - I want to take out life insurance
    - can I get a life insurance quote
    - I have a question about my life policy
    - life insurance
    - term life
    - income protection
    - we've just had a baby and I want her looked after if anything happens to me
    - how much is life cover for a forty year old non-smoker
    - I need to change my beneficiary
    - what's the cash value of my whole life policy
    - I want the mortgage paid off if I die
    - do I need a medical to get life cover
    - hello, I'm seventy two and I don't want the children landed with the cost of my funeral
    - do you do critical illness cover
    - can I put the policy in trust
    - I've quit smoking, will my life premium come down
    - can I borrow against my life policy
    - who'd pay the bills if I couldn't work for a year
    - I'd like to convert my term policy to permanent
    - we're divorcing and have a joint life plan
    - over fifties plan
    - I've had a stroke and think my critical illness policy pays out
    - would diabetes stop me getting life insurance
    - when does my endowment mature
    - how big a death benefit should I have
    - my ex-wife is still down to get the money
    - long term disability insurance
    - has the underwriter had my doctor's report for the life application
health_insurance:
  name: health insurance
  keywords: [health insurance, medical insurance, private medical, pre-authorisation, in-network provider, dental plan]
  examples:
    - I want to get health insurance
    - I need to make a health insurance claim
    - can I get a medical insurance quote
    - I have a question about my health plan
    - health insurance
    - dental plan
    - my GP's referred me to a specialist and I want to go private
    - is my doctor in network
    - I need approval for an MRI
    - how many physio sessions do I get
    - the pharmacy says my plan won't pay for this medication
    - I'd like a quote for medical cover for the family
    - hi, I'm having my knee done next month and the hospital's asked me to get a code from you first
    - I don't understand this explanation of benefits
    - how do I claim for my new glasses
    - can I add our newborn to the health plan
    - what's my copay for urgent care
    - which hospitals can I use
    - the waiting list is a year and I'd like to be seen sooner
    - does the plan pay for counselling
    - when is open enrollment
    - the anaesthetist has sent the bill to me instead of you
    - have I hit my out of pocket maximum
    - I'm leaving my job and want to keep the medical cover
    - is maternity care included
    - I paid the dentist and need reimbursing
    - find me a dermatologist who takes my plan
    - I'm calling from a doctor's office to check a patient's benefits
travel_insurance:
  name: travel insurance
  keywords: [travel insurance, trip insurance, holiday insurance, trip cancellation, lost luggage claim, medical emergency abroad]
  examples:
    - I need travel insurance
    - I'm calling about my travel insurance
    - I want to make a travel insurance claim
    - can I get a travel insurance quote
    - travel insurance
    - trip cancellation
    - annual multi-trip
    - we're off to Greece for a fortnight and need cover
    - the airline's lost my suitcase
    - my husband's been taken into hospital in Thailand
    - I broke my ankle and we can't go on the holiday
    - does it include skiing
    - our flight was delayed overnight and we had to pay for a hotel
    - hello, I'm seventy eight with a heart condition and we've booked a cruise, will you insure me for it
    - my passport and camera were stolen in Rome
    - I need to declare a new medication before we fly
    - we're staying an extra week, can the cover be extended
    - how much for a year's backpacking
    - we missed our connection and had to buy new tickets
    - I need flying home for treatment
    - there's a hurricane heading for our resort
    - is scuba diving covered on the trip
    - we had to cut the vacation short for a family emergency
    - I saw a doctor in Spain and have the receipts
    - does worldwide include the States
    - I've already left the country, is it too late to buy
    - the government's advising against travel to where we're going
    - single trip policy for a weekend in Paris
    - the clinic here overseas wants a guarantee of payment
pet_insurance:
  name: pet insurance
  keywords: [pet insurance, vet bills, dog insurance, cat insurance, vet fee claim]
  examples:
    - I'm calling about my pet insurance
    - I want to insure my dog
    - I need to claim for a vet bill
    - can I get a pet insurance quote
    - pet insurance
    - vet bills
    - dog cover
    - we've just got a puppy and want him insured
    - my cat needs an operation
    - can you pay the vet directly
    - the dog swallowed a sock and it's cost us two thousand
    - do you insure rabbits
    - is her arthritis still covered next year
    - hi, our spaniel's been limping and the vet wants to do a scan and I wanted to check with you before saying yes
    - what's the difference between lifetime and time limited for pets
    - are vaccinations and flea treatments included
    - he's twelve, is that too old for a dog policy
    - I'd like to add a second kitten
    - my horse has colic
    - we had to have our labrador put to sleep
    - my dog bit the postman
    - does it pay for teeth cleaning for cats
    - our cat's gone missing, do you help with posters and a reward
    - how much of the vet fee allowance is left
    - are there breeds you won't take
    - the animal hospital needs pre-approval
    - how long is the waiting period for a new pup
    - we've adopted a rescue with a skin condition
    - will you pay for his hydrotherapy, he's a greyhound
business_insurance:
  name: business insurance
  keywords: [business insurance, commercial insurance, public liability, professional indemnity, workers compensation, fleet insurance]
  examples:
    - I need insurance for my business
    - I'm calling about my business insurance
    - can I get a business insurance quote
    - I want to get public liability insurance
    - business insurance
    - public liability
    - workers comp
    - I'm opening a cafe and don't know what cover I need
    - a client won't sign until I have professional indemnity
    - I've just taken on my first employee
    - we've got twelve vans and want them on one policy
    - a customer slipped in our shop and is suing
    - do you cover self-employed electricians
    - hello, I make candles and sell them at craft fairs and the organiser says I need five million of cover
    - we had to shut for a month, can we claim for lost trade
    - I need general liability for my LLC
    - do you offer cyber cover for small firms
    - one of the crew got hurt on site
    - the warehouse stock needs insuring
    - add the general contractor as an additional insured
    - our turnover has doubled since we took out the policy
    - directors and officers
    - we're putting on a festival and need event cover
    - I'm a broker with a commercial risk to place
    - errors and omissions for a consultant
    - does employers' liability apply to volunteers
    - what would it cost to insure the farm and machinery
    - we've been sent a payroll audit for our commercial policy
    - I'm starting as a dog walker and want to be covered if something goes wrong

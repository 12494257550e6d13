# What people ring a shop, online or on the high street, about. The sentences are model-written.
order_status:
  name: tracking an order
  keywords: [order status, order tracking, track a parcel, shipping status, dispatch, delivery date]
  examples:
    - where is my order
    - I want to track my order
    - when will my order arrive
    - I'm calling to check on my order
    - I bought a lamp on Sunday and wondered if it's left you yet
    - tracking
    - has it been dispatched
    - hi there, no rush or anything, I ordered some curtains the other night and I'd just like a rough idea of when to expect them
    - I never got a tracking link
    - it still says processing, what does that mean
    - which courier have you sent my boots with
    - order progress
    - is my sofa still being made or is it finished
    - can you see how many stops away the van is
    - I'm not sure my order actually went through, there was no confirmation
    - what time slot have I been given for tomorrow
    - are the two things I bought coming together or separately
    - checking up on a purchase from Monday
    - when does my pre-order ship
    - it's showing as label created, is it on its way
    - any news on the bookcase
    - just want to know if it's on the truck today
    - shipping update
    - could you look up how far along my things are
    - we're wondering which day the mattress is due
    - is it still on course for Friday
    - the text says it's reached the depot, what happens next
    - has the warehouse packed my stuff
    - I've got the reference here, can you tell me what stage it's at

missing_delivery:
  name: a late or missing delivery
  keywords: [missing parcel, late delivery, lost package, not delivered, delayed order, stolen package]
  examples:
    - my order hasn't arrived
    - I never received my package
    - I'm calling about a missing parcel
    - why is my delivery late
    - it says delivered but there's nothing here
    - lost parcel
    - I waited in all day and nobody came
    - the photo shows a front door that isn't mine
    - hello, yes, this was supposed to be with me a week last Tuesday, it's for my son's birthday, and there's still no sign of it
    - somebody's taken the box off my porch
    - my package never showed up
    - it's been stuck at the same hub for twelve days
    - late delivery
    - I paid for next day and that was four days ago
    - the driver claims he left it with a neighbour but none of them have it
    - it's been signed for by someone I've never heard of
    - the courier's admitted they can't find it
    - this is the third time the date's been pushed back
    - I've looked behind the bins and in the shed and it's not anywhere
    - the slot was eight till twelve and it's now gone three
    - why is my dishwasher so overdue
    - nothing's arrived
    - they say it was left in the mailroom and it wasn't
    - it's apparently gone back to the sender without anyone ever knocking
    - a month on and I'm still empty handed
    - I think it's gone astray in the post
    - it was out for delivery yesterday and then just vanished
    - your van never turned up
    - can you open a trace on a missing shipment

reschedule_delivery:
  name: rearranging a delivery
  keywords: [reschedule delivery, redelivery, rearrange delivery, delivery slot, missed delivery, delivery instructions]
  examples:
    - I want to change my delivery date
    - can I reschedule my delivery
    - I'm calling to rearrange my delivery
    - my delivery time doesn't work for me
    - I won't be in on Thursday when the van's coming
    - redelivery
    - I came home to one of those sorry we missed you cards
    - could you bring it on Saturday instead
    - hi, so the builders have overrun and we've nowhere to put the sofa yet, can you hang on to it for a couple of weeks
    - please leave it with the people next door
    - change my slot
    - can the driver come after the school run
    - I was in the shower and didn't hear the door, can they try again
    - the courier will need the gate code
    - we're on vacation that week, can you push the drop off back
    - is there an earlier day you could bring it
    - tell them to put it round the back if I'm out
    - I've been asked to ring and pick a day for the wardrobe to come
    - can it be diverted to a locker, I'm never home
    - morning's no good any more
    - rearrange a delivery
    - our road's closed for resurfacing on the day you're due
    - have the driver call when he's half an hour out
    - I've been called into work so there'll be no one to sign for it
    - can you send it to my office as I'll be there that day
    - they tried twice while I was away, how do I get another attempt
    - the buzzer's broken so he'll have to knock
    - put the shipment on hold until the tenth
    - I'd like to add a safe place

cancel_order:
  name: cancelling an order
  keywords: [cancel order, order cancellation, cancel a purchase, stop an order, ordered by mistake]
  examples:
    - I want to cancel my order
    - how do I cancel an order
    - please cancel my order
    - I'm calling to cancel an order
    - please don't send it, I've changed my mind
    - order cancellation
    - my little boy got hold of my phone and bought a trampoline
    - I clicked twice and now there are two orders, scrap one
    - hiya, I ordered a fridge last night and then my sister said we can have her old one, so can you stop it before it goes out
    - is it too late to call the whole thing off
    - I've found it locally so I don't need yours
    - cancel the lot
    - the wedding's off and we won't be wanting the dresses we've got on order
    - is there a fee if I pull out of the sofa before it's made
    - I'd like to withdraw my pre-order
    - the cancel button's greyed out
    - if it hasn't shipped, kill it
    - I can't wait eight weeks, forget it
    - bought it by accident, can you undo that
    - I asked you to cancel yesterday, has that been done
    - void my purchase from this morning
    - we've measured again and it won't go in, so don't bother dispatching it
    - my husband had already ordered the same present so mine needs stopping
    - take me off the back order, I no longer want it
    - how long have I got to back out
    - why did you cancel my order
    - I shouldn't have spent the money, can you halt it at the warehouse
    - stop an order
    - we're not going ahead with the dining set after all

change_order:
  name: changing an order
  keywords: [change order, amend order, modify order, add to order, edit order]
  examples:
    - I want to change my order
    - can I add something to my order
    - I'm calling to amend my order
    - how do I edit my order
    - I picked the wrong size at checkout and it hasn't gone out yet
    - amend an order
    - can I add a couple of things to what I bought this morning
    - I meant to put two and I put twenty
    - hello, we ordered the corner sofa in grey at the weekend and now we've seen the paint on the wall we think the green, is there still time
    - take the cushions off but keep the rest
    - could you bump it up to express before it ships
    - I forgot the batteries, can they go in the same box
    - there's a typo in the engraving I asked for
    - edit my basket after paying
    - I'd like to upgrade to the bigger model before you send it
    - can you combine my two orders
    - make it a king rather than a double
    - I gave you the wrong measurements for the blinds you're about to make
    - is it too late to have it gift wrapped
    - please send what's ready now and split off the rest
    - order change
    - I left the gift message blank by mistake
    - it should be left hand opening and I ticked right
    - we need three more rolls on top of what's on order
    - drop the quantity to one
    - can I alter tomorrow's grocery shop
    - I've just noticed the confirmation says blue and I wanted black
    - I chose the wrong shipping address at checkout a minute ago
    - switch the legs to oak if they haven't started on it

returns:
  name: returning an item
  keywords: [returns, return an item, return label, send back, returns policy, return pickup]
  examples:
    - I want to return an item
    - how do I make a return
    - I'm calling about a return
    - what is your return policy
    - I want to send something back
    - returns
    - the coat's just not me, I don't want to keep it
    - how many days do I get to bring it back
    - hi, I got a rug from you last week and now it's down it looks completely wrong in the room, so what do I do with it
    - I haven't got a printer for the label
    - can I take an online purchase back to a branch
    - do I pay the postage going back
    - I've thrown the box away, will you still accept it
    - can someone come and pick up the chair I'm returning
    - return label
    - I was given it for Christmas and I've already got one
    - are sale things returnable
    - I ordered three dresses to try and I'm only keeping one
    - is there a restocking fee
    - we've slept on the mattress a month and want to use the trial to give it back
    - it's unopened and I've no use for it
    - I need a return authorization
    - I'm two days past the thirty days, is that a problem
    - where do I drop off the parcel to get it back to you
    - I've taken the tags off but never worn it
    - we've four boxes of tiles left over, will you have them back
    - nobody came to collect my return
    - what's your policy on swimwear that's been tried on
    - the code for sending it back won't scan at the post office

refunds:
  name: a refund
  keywords: [refunds, money back, refund status, reimbursement, store credit, chase a refund]
  examples:
    - I want a refund
    - where is my refund
    - I'm calling about a refund
    - my refund hasn't come through
    - I posted the shoes back three weeks ago and haven't seen a penny
    - refund
    - when will the money be back on my card
    - you've only given me part of it back
    - good morning, I had an email on the third saying I'd been refunded but I've been through my statement twice and it isn't there
    - I got store credit and I wanted cash
    - the card I paid with is closed now, where will the money go
    - chasing my money
    - you've had the jacket since Monday, why haven't I been paid back
    - shouldn't the shipping have been refunded too
    - the order was cancelled but I'm still out of pocket
    - how many working days do refunds take
    - can it go into a different account
    - I was promised forty pounds back and I'm still waiting
    - has my credit been issued
    - refund status
    - I'd like my deposit repaid
    - why was ten dollars knocked off what I got back
    - my bank wants a reference for the refund
    - it was a present, so does the money go to me or to her
    - you still owe me for the two things I sent back
    - my refund's been refused and I'd like to know why
    - the check you were mailing me hasn't come
    - money back please
    - the girl on the till said it would be reversed in three days and it's been ten

exchanges:
  name: an exchange
  keywords: [exchanges, swap, different size, exchange an item, swap colour, swap color]
  examples:
    - I want to exchange an item
    - can I swap it for another size
    - I'm calling about an exchange
    - how do I make an exchange
    - the jeans came and they're too tight, can I have the next size up
    - exchange
    - I'd like to swap this for the navy one
    - can I trade the sweater I got for a medium
    - hello, my mum bought my daughter some school shoes from you and they pinch, we love them, we just need a half size bigger
    - do you do straight swaps in the shop
    - size swap
    - could you send the larger one and I'll hand this one to the driver
    - I bought the wrong cartridge and need the other sort in its place
    - if I switch it for a dearer one do I just pay the difference
    - has my exchange been sent out
    - the ring's lovely but it slides off, can I get a smaller one for it
    - he unwrapped it and he'd rather have the red
    - can I change a present for something else
    - the pillow's too firm, I'd like the soft one instead
    - is postage free on exchanges
    - I picked up a double sheet and our bed's a king
    - can I exchange at a different branch from where I got it
    - same trousers, longer leg, that's all I want
    - I've been home and tried it and I need the wide fit instead
    - how long do I have to swap it
    - we took home the warm white bulbs and want to switch them for daylight
    - can I exchange something a second time
    - the baby's outgrown these before wearing them, can we go up an age
    - different colour instead

damaged_goods:
  name: an item that arrived damaged
  keywords: [damaged goods, arrived broken, damaged in transit, damage claim, dead on arrival, smashed]
  examples:
    - my order arrived damaged
    - I received a broken item
    - I'm calling about a damaged delivery
    - it was broken when it arrived
    - I opened the box and the mirror's in pieces
    - arrived damaged
    - there's a big dent in the side of the new fridge
    - the shampoo's leaked over everything else in the parcel
    - hi, your men have just left and we've taken the wrapping off the table and there's a scratch right down the middle
    - it rattled when I picked it up off the step and sure enough it's smashed
    - the screen was cracked straight out of the packaging
    - where do I send photos of the damage
    - the carton was soaked through and the books are ruined
    - broken in transit
    - my brand new shirt has a rip in the sleeve
    - three of the six plates came chipped
    - the driver threw it over the gate and now it's bent
    - the flowers were dead when they got here
    - it looks like a forklift's gone through the box
    - half the eggs were crushed
    - I unpacked it today and it won't even switch on
    - there's a stain on the armchair you just brought
    - one of the panels was split before we started building it
    - should I refuse it if the package is all bashed in
    - damage claim
    - the cake turned up squashed flat
    - it came with the seal broken and the lid snapped
    - the paint can burst on the way
    - the frame's all scuffed and I've only just unboxed it

wrong_item:
  name: a wrong or missing item
  keywords: [wrong item, missing item, incorrect order, missing parts, incomplete order, short delivery]
  examples:
    - I received the wrong item
    - you sent me the wrong thing
    - there's an item missing from my order
    - my order is wrong
    - I ordered a kettle and you've sent a toaster
    - wrong item
    - there were meant to be four in the box and there's three
    - no screws came with the bed
    - hello, the parcel's come, which is great, but I've opened it up and it's all baby clothes and I think it's somebody else's
    - the packing slip lists a belt but there isn't one
    - I asked for a ten and the one in the bag is a sixteen
    - missing parts
    - I've got two left shoes
    - the confirmation says black and what's here is pink
    - you've sent me an extra one I didn't pay for
    - the power cable wasn't included
    - only half my things were in the package
    - this isn't the model I bought
    - one bag of my groceries was left off
    - the substitution you gave me is nothing like what I picked
    - it's nothing like the picture, I think it's a different product
    - the box was sealed and completely empty
    - incomplete order
    - we've got two of side A and no side B
    - the label on the outside is right but the thing inside isn't
    - it was supposed to come with a remote
    - your warehouse has mixed up my order
    - the mug has someone else's name printed on it
    - I'm a chair short of the set

warranty:
  name: warranty and repairs
  keywords: [warranty, repairs, guarantee, faulty product, extended warranty, protection plan, service center]
  examples:
    - I want to make a warranty claim
    - can I get it repaired
    - I'm calling about my warranty
    - the item I bought has stopped working
    - my washing machine's stopped spinning and it's only eight months old
    - repairs
    - is it still under guarantee
    - the sole's coming away after six weeks of wear
    - hi, we got a telly from you last spring and it's been fine, and now there's a black line down the screen
    - warranty claim
    - can you send an engineer out to the oven
    - I left my laptop with you to be fixed, is it done
    - how much would it be to mend a watch
    - the sofa's sagging already and it's meant to be covered for ten years
    - does the protection plan include spills
    - it's come back from the workshop with the same fault
    - I'd like to extend the cover for another two years
    - the motor started smoking and then died
    - how do I register the warranty
    - the battery won't hold a charge any more
    - do I go to you or the manufacturer when it breaks down
    - the zip's gone on a coat I got in the autumn
    - can I borrow one while mine's being repaired
    - it packed up a week after the year ran out
    - service center
    - a stone's dropped out of my ring
    - the freezer worked fine till yesterday and now everything's thawing
    - do you service the bikes you sell
    - if it can't be fixed will you replace it

stock:
  name: whether something is in stock
  keywords: [stock check, availability, in stock, out of stock, restock, inventory]
  examples:
    - do you have this in stock
    - I want to check if something's in stock
    - when will it be back in stock
    - is this item available
    - have you got the tall bookcase in white
    - stock check
    - when are you getting more in
    - it says sold out online, might a branch have one
    - hello, before I drive all the way over, I just want to be sure you've actually got the air fryer on the shelf
    - do you carry printer ink
    - can you let me know when the size six is back
    - availability
    - has that range been discontinued
    - the shelf was empty, is there any out the back
    - how many have you got left
    - do you sell camping gas
    - which of your stores has the green one
    - are the Christmas trees in yet
    - I've tried everywhere for this game and you're my last hope
    - is the new console available
    - will you be restocking the linen shirts
    - the site shows one remaining, is that right
    - could someone go and look whether there's any compost
    - do you still do the lavender hand cream
    - any in a large
    - what day does your fresh stock come in
    - is there one on display I could come and see
    - I'm hunting for a particular brand of dog food, is it one you keep
    - out of stock item

prices:
  name: prices
  keywords: [prices, pricing, price check, price match, how much, cost of an item]
  examples:
    - how much does it cost
    - I want to check a price
    - what's the price of this item
    - I'm calling about a price
    - how much is the cordless drill
    - price check
    - I've seen the same one cheaper down the road, will you match it
    - the shelf said twelve and the till said fifteen
    - hi, there's a leather armchair in your window with no ticket on and I wondered what you're asking for it
    - does that figure include tax
    - price match
    - it's dropped by fifty dollars since I bought it last week
    - is it the same price in store as online
    - what do your mattresses start at
    - why has the coffee gone up so much
    - is that per metre or per roll
    - what would the bigger size set me back
    - can you do any better on the price
    - what's the cheapest microwave you do
    - the catalogue and the website show different amounts
    - is that for the pair or each
    - how much are you charging for a bag of logs
    - ballpark cost of a decent lawnmower
    - will it be going up in January
    - does your lowest price promise cover online sellers
    - it's listed at two pounds, is that a mistake
    - pricing
    - what's the phone cost to buy outright
    - how much dearer is the oak than the pine

offers:
  name: offers and discount codes
  keywords: [offers, promotions, discount code, promo code, coupons, sale, deals]
  examples:
    - do you have any offers on
    - can I get a discount
    - my promo code doesn't work
    - I'm calling about a special offer
    - my discount code isn't working
    - promotions
    - when does the sale start
    - do students get anything off
    - hiya, I had a leaflet through the door saying twenty percent off bedding and I wanted to know if that's still on
    - I forgot to put the coupon in before I paid
    - can I use two codes together
    - any deals this weekend
    - the three for two didn't come off
    - promo code
    - I signed up for the welcome ten percent and never got it
    - is there a senior discount day
    - it says my basket doesn't qualify for the offer
    - what's happening for Black Friday
    - my coupon ran out yesterday, will you still honor it
    - how do I claim the free gift that was advertised
    - do you do something for nurses or the military
    - which brands are left out of the promotion
    - where's the mail-in rebate form
    - have you got a clearance on
    - my friend recommended me and we were both meant to get money off
    - what's on special
    - is the half price event online too
    - I heard an advert on the radio about buy one get one free
    - how long is the bundle deal running

product_advice:
  name: advice on what to buy
  keywords: [product advice, product information, recommendations, sizing, specifications, buying advice, personal shopper]
  examples:
    - I need advice on what to buy
    - which one would you recommend
    - can you tell me about a product
    - what size should I get
    - which vacuum is best for dog hair
    - product advice
    - do your boots come up small
    - what's the difference between the two models
    - hello, I'm after a laptop for my granddaughter who's off to college and I honestly don't know the first thing about them
    - how wide is the three seater
    - will this case fit my phone
    - is the cardigan real wool
    - I've a bad back and don't know what sort of mattress to go for
    - sizing help
    - does the chocolate have nuts in
    - how much paint would I need for a small bedroom
    - is that toy all right for a two year old
    - I'm stuck for a present for a man who likes cooking
    - would those pans work on an induction hob
    - can you recommend a tent for four
    - is the jacket properly waterproof or just showerproof
    - I'd like to talk to someone who knows about cameras
    - what's the weight limit on the ladder
    - we've a shady garden, what would grow there
    - are your cosmetics tested on animals
    - personal shopper
    - is the dearer one worth the extra
    - could I get fabric swatches before I decide
    - how noisy is that dishwasher, ours would be next to the living room

product_support:
  name: help using a product
  keywords: [product support, technical support, tech support, setup help, instructions, troubleshooting, user manual]
  examples:
    - I need help using my product
    - how do I set it up
    - can I speak to technical support
    - I can't work out how to use it
    - I can't get the printer to join my wifi
    - tech support
    - how do I set the clock on the oven
    - I've lost the instruction booklet
    - hi, my son bought me one of your tablets and I've got it switched on but I can't get past the bit where it asks about languages
    - what does the flashing orange light mean
    - I'm stuck on step nine of the wardrobe instructions
    - can the cushion covers go in the machine
    - how do you pair the headphones
    - setup help
    - which way round does the filter go
    - is there a way to put it back to factory settings
    - the child lock's on and I don't know how to get it off
    - how often should I descale it
    - could someone talk me through tuning the television
    - I can't work out how to fold the stroller
    - what should I clean the worktop with
    - user manual
    - how long do I charge it before the first use
    - the app can't find my doorbell
    - where does the softener go in this thing
    - do I need to update the software
    - I've threaded the sewing machine wrong I think
    - what oil does the mower take
    - troubleshooting

spare_parts:
  name: spare parts
  keywords: [spare parts, replacement parts, spares, parts department, parts counter]
  examples:
    - I need a spare part
    - do you sell replacement parts
    - can I order a part
    - I'm calling about spare parts
    - I need a new shelf for my fridge door
    - spares
    - can I buy just the lid
    - the dog's chewed the remote, do you do them separately
    - hello, we've moved house and somewhere along the way we lost the bag of bolts for the cot, can I get another set
    - parts department
    - I dropped the glass jug from the coffee maker
    - do you have blades for an older mower
    - I've got the part number off the back
    - can you get hold of a door seal for my washer
    - one wheel for a suitcase
    - we've lost the key to the filing cabinet we got from you
    - the gazebo frame's fine, I only want a new canopy
    - replacement parts
    - can I order a single slat for the bed
    - are parts still made for a ten year old cooker
    - I'm after the little plastic clip that holds the hose on
    - a drive belt for a tumble dryer, I'll fit it myself
    - is there a diagram so I can tell you which bit I need
    - I'd like an extra basket for the dishwasher
    - I've mislaid the whisk attachment
    - would a generic knob do or must it be the original part
    - hinges for one of your kitchen cupboards
    - can the microwave turntable be bought on its own
    - I need two more feet for the couch

place_order:
  name: placing an order
  keywords: [place an order, sales, new order, phone orders, order line, buy]
  examples:
    - I want to place an order
    - can I order over the phone
    - I'd like to buy something
    - how do I place an order
    - I'd like to buy the blue armchair on page forty
    - new order
    - can you take an order over the phone
    - I don't do the internet, can I get it through you
    - good afternoon, I've got your catalogue in front of me and my card ready and there are three things I'd like
    - sales please
    - send me the same as I had last time
    - I want a dozen roses sent to my wife
    - put me down for one of the new ones when they launch
    - we've made up our minds and we'll take the oak table
    - I've got the item codes here if you're ready
    - order line
    - can I get two bags of coal sent round
    - I saw the necklace on television and I'd like one
    - I'm ready to go ahead with the quote for the bed
    - could you order a book in for me
    - I'd like to purchase a washing machine today
    - a birthday cake for twenty, can I order that with you
    - how do I go about buying something from you
    - I'll have three of the white shirts in a large
    - reorder
    - I'd rather give my order to a person than do it on the website
    - we want a turkey for Christmas week
    - let me get a case of the red and a case of the white
    - I'm ringing to buy a hamper for my parents

payment:
  name: paying for an order
  keywords: [payment problems, card declined, double charge, payment methods, checkout error, billing]
  examples:
    - my payment isn't going through
    - I was charged twice for my order
    - how can I pay for my order
    - my card was declined at checkout
    - my card keeps being refused at your checkout
    - payment problem
    - you've taken the money twice
    - the page froze when I hit pay and I don't know if I've been charged
    - hi, there's an amount on my bank statement from your shop for sixty two pounds and I can't think what it's for
    - do you accept checks
    - I had an email saying my payment failed
    - can I put it across two cards
    - the money's left my account but there's no order
    - can I pay cash when it's delivered
    - it won't accept my billing zip code
    - why is there a pending hold on my account
    - I need to use a different card for the thing I ordered
    - do you charge when I order or when it ships
    - the bank verification step just goes round in circles
    - more came out than the total on the screen
    - can I pay by bank transfer
    - do you take contactless
    - your card machine said it hadn't worked but my bank says it did
    - overcharged on my card
    - will a foreign credit card go through
    - how do I remove a saved card
    - I got billed in dollars rather than euros
    - what ways are there to pay

instalments:
  name: paying in instalments
  keywords: [finance, financing, instalments, installments, payment plan, buy now pay later, store card, layaway]
  examples:
    - can I pay in instalments
    - I want to buy it on finance
    - do you offer monthly payments
    - I'm calling about my finance agreement
    - can I spread the cost
    - financing
    - do you do interest free credit
    - how many payments have I got left on the sofa
    - hello, I'm paying monthly for a bed and my hours have been cut and I don't think I can manage this month's
    - I'd like to clear the agreement early
    - my credit application was turned down
    - is there a layaway plan
    - can my instalment come out after payday
    - buy now pay later
    - what would it be a month over three years
    - does applying affect my credit score
    - what's the balance on my store card
    - I've been hit with a late fee on my plan
    - how big a deposit do I need for finance
    - when does the zero percent period end
    - I can't afford it all in one go
    - can you raise my credit limit
    - monthly installments
    - I thought I'd finished paying it off but another one's gone out
    - what's the interest rate
    - can I split it into three payments
    - I haven't been sent the finance papers to sign
    - I'd like to apply for your store credit card
    - do you do weekly terms

gift_cards:
  name: gift cards
  keywords: [gift cards, gift vouchers, gift certificates, gift card balance, e-gift card]
  examples:
    - I want to buy a gift card
    - my gift card isn't working
    - what's the balance on my gift card
    - I'm calling about a gift voucher
    - how much is left on my gift card
    - gift vouchers
    - I'd like to get a fifty pound voucher for my niece
    - the one I was given for my birthday says it was never activated
    - hi, I've been clearing out a drawer and found a gift certificate from about three years ago, is it any good still
    - can I spend a gift card online
    - I scratched too hard and the PIN's come off
    - my friend never received the e-gift I emailed her
    - do your vouchers expire
    - gift card balance
    - I've lost a card with a hundred dollars loaded on it
    - can I cash in a gift voucher
    - it's showing zero and I've never spent it
    - can you top one up
    - what amounts do the gift cards come in
    - we got several as wedding presents, can they be merged onto one
    - I don't know what he likes so I thought I'd give him credit to spend with you
    - where do I type in the gift card number
    - gift certificate
    - do I have to use the whole voucher at once
    - the till wouldn't read my gift card
    - can you post a voucher with a message in
    - I sent the digital card to the wrong email
    - are the old paper gift tokens still accepted
    - does the gift card work in all your branches

loyalty:
  name: the loyalty scheme
  keywords: [loyalty, rewards, points, loyalty card, membership, rewards program]
  examples:
    - how many points do I have
    - I'm calling about my loyalty card
    - my points haven't been added
    - I want to use my reward points
    - I forgot to scan my card on Saturday, can you add them on
    - I'd like to join your loyalty scheme
    - hello, I'd been saving up my points for Christmas and I had thousands and now they've all disappeared
    - I've lost my loyalty card
    - what's a point worth
    - how do I spend my rewards
    - can my wife and I share one points account
    - loyalty card
    - why have I dropped from gold to silver
    - my birthday treat didn't show up this year
    - do points run out
    - what perks do members get
    - the double points weren't credited
    - I've ended up with two cards, can you move the points across
    - is there a fee to be in the club
    - how far am I off the next tier
    - points balance
    - do I earn anything when I shop online
    - I've filled up my stamp card, what do I get
    - I want to leave the rewards program
    - my members' card won't link to the app
    - I shop with you every week, is there something for regulars
    - this quarter's reward statement hasn't come

click_and_collect:
  name: collecting an order
  keywords: [click and collect, store pickup, curbside pickup, collection, order pickup, reserve and collect]
  examples:
    - when can I collect my order
    - I want to pick up my order
    - where do I collect my order
    - I'm calling about click and collect
    - is my order ready to pick up
    - click and collect
    - I'm outside in bay three
    - can my husband fetch it for me
    - hi, I got the message that it's waiting at your shop but I've been poorly and can't get in until next week, will you keep it
    - what ID do I bring to collect
    - curbside pickup
    - I've deleted the text with the collection code
    - can I get it from the other branch instead
    - how long do you hold things at the counter
    - I came in for it and they couldn't find it
    - which desk do I go to for online orders
    - the locker won't open
    - can I buy online and pick up the same day
    - store pickup
    - will somebody help me load it when I come for it
    - could you put one aside and I'll be there at five
    - I haven't had the ready for collection email
    - I missed my pickup window
    - has it reached the store yet, I chose to collect
    - I'm parked by the door with the trunk open
    - is there a charge for collecting
    - can I come for my groceries an hour early
    - I reserved a bike and I'm on my way to get it
    - it's been sent back because I didn't fetch it in time

installation:
  name: installation and assembly
  keywords: [installation, fitting, assembly, installers, measuring service, haul away]
  examples:
    - I want to book an installation
    - can you install it for me
    - I'm calling about my installation
    - do you offer a fitting service
    - can someone plumb the washing machine in for me
    - installation
    - do you put the furniture together
    - when's the fitter coming
    - hello, we've bought the carpet and it's all paid for and now we need a date for somebody to come and lay it
    - how much is it to have a TV mounted on the wall
    - will they take the old cooker away when they connect the new one
    - I need someone out to measure for blinds
    - assembly service
    - your installers left the job half done
    - the pipe your man connected is dripping
    - I'm eighty and there's no way I can build a flat pack
    - are your fitters gas registered
    - do we have to clear the room before they start
    - I need to move the day of the kitchen fitting
    - how long does it take to put in
    - haul away
    - the doors were hung crooked by your team
    - is hookup included with the dryer
    - the crew said they couldn't install it without a new socket
    - can you erect the shed as well as supply it
    - book a fitting
    - the assembler never showed
    - do you send a surveyor before the bathroom goes in
    - will they disconnect my existing one

trade:
  name: trade and bulk orders
  keywords: [trade, wholesale, bulk orders, business account, trade account, corporate orders, commercial sales]
  examples:
    - I want to place a bulk order
    - do you sell wholesale
    - I'm calling about my trade account
    - how do I get a trade account
    - I'd like to open a trade account
    - wholesale
    - we need two hundred chairs for a conference centre
    - do contractors get a special rate
    - hi, I run a little gift shop on the coast and I'd love to stock your candles, who would I talk to
    - can we buy on a purchase order
    - bulk order
    - what's your minimum quantity for resellers
    - I'm a plumber and I'm in most days, can I get thirty day terms
    - we'd like hampers for all ninety staff
    - could you quote for kitting out a whole office
    - trade counter
    - is it cheaper by the pallet
    - who's our account manager
    - we're tax exempt as an organization, how do we set that up
    - can you put our company logo on five hundred mugs
    - I'm furnishing twelve rental flats
    - business sales
    - I want to add one of my lads to the firm's account
    - do you supply restaurants
    - please send over your wholesale list
    - I'm buying laptops on behalf of a school
    - do you have a program for interior designers
    - our company needs regular volume supplies of paper
    - the team needs forty matching kits

receipts:
  name: a receipt or invoice
  keywords: [receipts, invoice, proof of purchase, VAT receipt, duplicate receipt, gift receipt]
  examples:
    - I need a copy of my receipt
    - can you send me an invoice
    - where is my receipt
    - I've lost my receipt
    - I've lost my receipt, can you print another
    - copy invoice
    - I need a VAT receipt
    - my insurers want proof of what I paid for the television
    - hello, I was in on Tuesday and the lad asked if I wanted it emailed and I said yes and it's never come through
    - can you find the sale from my card and send me a record
    - proof of purchase
    - the invoice has the wrong name on it
    - I'm doing my expenses and I've nothing to show for the monitor
    - could I have a gift receipt
    - the ink's faded and you can't read the slip any more
    - where do I download my invoices
    - my accountant needs the tax shown separately
    - duplicate receipt
    - the till was out of paper when I paid
    - can you send me a list of everything I bought last year
    - the manufacturer's asking for something with the date I bought it
    - there was no invoice in the box
    - I only got the card slip, I need the itemized one
    - please reissue it made out to my company
    - can I get it as a PDF
    - I need the paperwork to claim the sales tax back at the airport
    - it went through the wash in my pocket, the receipt I mean
    - how far back can you look up a transaction
    - sales receipt

delivery_options:
  name: delivery areas and costs
  keywords: [delivery charges, shipping costs, delivery areas, shipping options, international shipping, free delivery]
  examples:
    - how much is delivery
    - do you deliver to my area
    - what are your delivery options
    - I'm calling about shipping costs
    - do you deliver to the islands
    - shipping rates
    - how much do I have to spend to get it sent free
    - if I ordered today could it be here by Friday
    - hi, I haven't bought anything yet, we're quite a way out in the country and I wanted to check your vans come this far
    - can you ship to Canada
    - what's postage on a small item
    - is there a next day option
    - would I have to pay customs
    - delivery charges
    - will you send to a PO box
    - do you bring things on Sundays
    - what's the last date to order for Christmas
    - do your drivers carry it upstairs or leave it at the kerb
    - the website says my postcode's outside your area
    - why is there a surcharge for bulky things
    - how long does standard shipping usually take
    - international delivery
    - do you do same day in town
    - is it one charge per order or per item
    - can you mail to a military address
    - which carriers do you use
    - do you do home delivery at all
    - what's the cutoff for overnight
    - is it extra to choose a time slot

subscriptions:
  name: a subscription or repeat order
  keywords: [subscriptions, repeat orders, auto ship, subscription box, recurring delivery, pause subscription]
  examples:
    - I want to cancel my subscription
    - can I pause my subscription
    - I'm calling about my subscription
    - how do I change my repeat order
    - I'd like to skip next month's box
    - subscription
    - the cat food keeps coming faster than she can eat it
    - can I pause my weekly veg while we're away
    - hello, I thought I was buying one tub of vitamins and now one turns up every month and I never meant to sign up for that
    - stop the auto ship
    - make it every six weeks rather than four
    - how do I set up a regular order of coffee
    - when does my plan renew
    - recurring order
    - I want to end my subscription
    - can I move up to the family size box from now on
    - we stopped over the summer and we'd like to start again
    - am I tied in for a minimum number of months
    - I'd like the nappies in the next size for all the future ones
    - it renewed for a year without warning me
    - can I give somebody six months of the flower club
    - does the free trial roll over by itself
    - repeat deliveries
    - add a pint to our standing order
    - I've got razor blades piling up, give it a rest for a while
    - what's in this month's selection
    - turn off automatic renewal
    - can you just send filters automatically when they're due
    - which day do I have to choose my meals by each week

recalls:
  name: a product recall or safety notice
  keywords: [product recall, recalls, safety notice, product safety, withdrawn product]
  examples:
    - I'm calling about a product recall
    - has my product been recalled
    - I have a recalled item
    - what do I do about the recall
    - I saw on the news that this heater's been recalled
    - product recall
    - is my batch one of the affected ones
    - there's a notice in your window about the baby food
    - hello, I've had a letter telling me to stop using my tumble dryer straight away because of a fire risk and to ring you
    - we've already eaten some of the cheese you've withdrawn
    - where do I find the serial number to check against the recall
    - safety notice
    - is the car seat still safe after that announcement
    - how do I get the free anchor kit for the drawers that tip over
    - my daughter has the toy with the magnets they're warning about
    - are there any recalls on this crib
    - I registered for the safety modification and haven't heard
    - should I throw the recalled ones away or bring them in
    - you emailed about undeclared peanuts in something I bought
    - which dates does the salmonella warning cover
    - I got it second hand, does the recall still apply
    - recall hotline
    - why was that charger pulled from sale
    - I think this toy is a choking hazard and should be taken off the shelves
    - they said on the radio there might be glass in the jars
    - who do I report an unsafe product to
    - my model's on the list the regulator put out
    - is the new version affected by the same alert
    - do I need a receipt for a recalled item

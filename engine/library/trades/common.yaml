# What people ring any organisation about. The sentences are model-written.
opening_hours:
  name: opening hours
  keywords: [opening hours, opening times, business hours, closing time, holiday hours]
  examples:
    - what are your opening hours
    - are you open today
    - what time do you close
    - I want to check your opening times
    - opening hours
    - business hours
    - closing time
    - what time do you open
    - are you open on Saturdays
    - if I set off now will anyone still be there
    - do you shut for lunch
    - how late are you there tonight
    - are you working over the bank holiday
    - hi, I don't finish until half five and I wondered if there's a day you stay open later
    - I came by this morning and the doors were locked
    - what are your hours on Christmas Eve
    - is anyone in on Sundays
    - when do the phone lines close
    - are you open today with all this snow
    - what's the earliest I can come in
    - will you be closed for Thanksgiving
    - the website says nine but the sign says ten, which is it
    - when do you reopen after New Year
    - is it still half day on Wednesdays
    - are you open right now
    - do your hours change in the summer
    - which days are you shut
    - is there someone there round the clock
    - I don't want a wasted journey so when are you there till
directions:
  name: directions and parking
  keywords: [directions, visitor parking, location, how to find us, nearest branch, where are you]
  examples:
    - where are you located
    - how do I get to you
    - what is your address
    - I need directions to you
    - directions
    - visitor parking
    - your location
    - where exactly are you
    - I've been round the block three times and can't see you
    - is there anywhere to park when I come
    - which bus stops nearest to you
    - what's your postcode for the sat nav
    - how far are you from the station
    - hello, I'm coming over this afternoon and I don't know the area at all, I'll be driving in from the north
    - which entrance do I use
    - what floor are you on
    - do I have to pay in your car park
    - where's your closest branch to me
    - my GPS has taken me to a field
    - have you moved, the old building's empty
    - what's your street address
    - which exit do I take off the highway
    - is there somewhere to lock a bike outside
    - do you validate parking
    - what should I tell the taxi driver
    - are you the one opposite the church
    - can I walk to you from downtown
    - your lot's full, where else can I leave the car
    - have you got an office on this side of town
address:
  name: changing your address
  keywords: [change of address, new address, moved house, update address, mailing address]
  examples:
    - I need to change my address
    - I've moved house
    - how do I update my address
    - my address has changed
    - I've just moved house and need to give you my new address
    - change of address please
    - how do I update the address on my account
    - you're still sending my letters to my old place
    - hi, I'd like to change my address
    - the address you have on file for me is wrong
    - I'm moving next month, who do I tell
    - can I change my home address online or in the app
    - I need my post sent to a different address
    - I want to update my mailing address
    - we've moved to a new apartment so my details need changing
    - my postcode has changed
    - could you amend my billing address for me
    - hello, I don't live there any more, can you update your records
    - new address
    - we got the keys last week and I'm working through everyone I need to tell
    - you've got the flat number wrong so it all goes next door
    - address update
    - my zip code is wrong on your system
    - can my mail go to a PO box from now on
    - I'm staying at my sister's for six months, can you write to me there
    - hi yes, we've finally downsized after forty years and I wanted to make sure you know where we are
    - the people at my old house keep having to forward your post
    - our street's been renumbered
    - which address have you got down for me
    - I've relocated to another state
    - I keep getting your mail for someone who moved out years ago
contact_details:
  name: changing your contact details
  keywords: [contact details, update phone number, change email, change of name, personal details]
  examples:
    - I want to change my phone number
    - can I update my email address
    - my contact details have changed
    - I'm calling to update my details
    - update my details
    - new phone number
    - name change
    - I've got a new mobile and the number's different
    - the email you have for me is one I don't use
    - I got married and have a new surname
    - we've got rid of the landline
    - you've spelt my name wrong
    - your texts are going to my ex's phone
    - hi, I've retired so the work email's going to stop and I'd better give you my personal one
    - can I add a second contact number
    - my date of birth is wrong on your records
    - which number have you got for me
    - I've gone back to my maiden name
    - please use my cell instead of the home phone
    - how do I change my email address with you
    - my title should be doctor
    - I've changed my name by deed poll, what do you need to see
    - there's a typo in my email so nothing reaches me
    - I'd like my gender and pronouns updated
    - take my office number off the file
    - could you check my contact information is current
    - I need to change my emergency contact
    - you've been ringing a number I gave up years ago
    - I go by my middle name, can you note that
complaint:
  name: making a complaint
  keywords: [complaint, complain, poor service, formal complaint, escalate, ombudsman]
  examples:
    - I'm calling to complain
    - how do I make a complaint
    - I have a complaint
    - I'm not happy with your service
    - complaints
    - formal complaint
    - customer relations
    - I want to make a complaint
    - the person I spoke to was incredibly rude
    - I've never been treated so badly in my life
    - this is the fifth time I've called and nobody does anything
    - how do I escalate this
    - I'm going to the ombudsman if this isn't sorted
    - right, I've been passed from pillar to post all week and cut off twice and frankly I've had enough
    - who do I write to about poor service
    - one of your staff hung up on me
    - I'd like an update on the complaint I raised
    - I was lied to and I want it on record
    - what's your complaints procedure
    - I expect an apology and some compensation
    - I felt discriminated against when I came in
    - your service is a disgrace
    - I'm not satisfied with the response to my complaint
    - I want to report an employee's behavior
    - I waited over an hour and was then ignored
    - get me whoever deals with unhappy customers
    - I need to file a grievance about how this was handled
    - promises were made and not one was kept
    - I'm really disappointed with the way you've dealt with us
compliment:
  name: compliments and feedback
  keywords: [compliment, say thank you, positive feedback, praise for staff, suggestion]
  examples:
    - I want to give some good feedback
    - I'm calling to say thank you
    - can I leave a compliment
    - your staff were really helpful
    - compliment
    - positive feedback
    - a thank you
    - I just wanted to say how brilliant your team were
    - the young man who helped me yesterday deserves a medal
    - who do I tell about excellent service
    - please pass my thanks to the lady on the front desk
    - nothing's wrong, I'm ringing to say well done
    - I'd like her manager to know how good she was
    - hello, people only ever ring to moan so I thought I'd be different and tell you it all went beautifully
    - where can I leave a good review
    - can I nominate someone for a staff award
    - somebody there really went above and beyond
    - am I allowed to send in chocolates for the team
    - you made a hard week much easier
    - I've got a friendly suggestion for you
    - kudos to your people
    - I'd like to send a thank you card, who should it go to
    - I was so impressed I had to call
    - I never got to thank the person who sorted it out
    - your staff were so patient with my father
    - I want to commend an employee
    - best service I've had anywhere in years
    - I missed the survey and wanted to give top marks
    - I have an idea that might make things even better
jobs:
  name: job vacancies
  keywords: [jobs, vacancies, careers, recruitment, human resources, job application]
  examples:
    - I want to apply for a job
    - do you have any job openings
    - I'm calling about a job
    - how do I apply to work there
    - job vacancies
    - human resources
    - careers
    - are you hiring
    - I saw the advert for a receptionist and I'm interested
    - where do I send my CV
    - I had an interview last week and haven't heard
    - do you take people for work experience
    - have you got any part-time work going
    - hi, I've just moved to the area and I've ten years in admin and wondered if you need anybody
    - what's the salary for the role you posted
    - is the position still open
    - I need to reschedule my job interview
    - do you offer apprenticeships
    - did you receive my resume
    - I'd love to come and work for you
    - any summer internships
    - when's the closing date for the vacancy
    - could I have feedback on why I didn't get the job
    - I'm calling for a reference on a former employee of yours
    - can that job be done from home
    - do you sponsor work visas
    - I'd like to volunteer with you
    - I've been offered the post and have a question about my start date
    - put me through to the hiring manager
sales_pitch:
  name: selling to us
  keywords: [sales call, new supplier, vendor, procurement, purchasing, business proposal]
  examples:
    - I'm calling to offer our services
    - we'd like to become a supplier
    - can I speak to whoever handles purchasing
    - I want to sell you our product
    - procurement
    - purchasing department
    - partnership proposal
    - could I speak to whoever looks after your IT
    - we help organisations like yours cut their energy costs
    - I'd love fifteen minutes to show you our software
    - how do we become an approved supplier
    - who makes the decisions on office cleaning
    - is the business owner available, it's about an opportunity
    - good morning, how are you today, I'm calling from a digital agency and we noticed your website could rank higher
    - we supply printers and toner at very competitive prices
    - I'm following up on the brochure I sent your buyer
    - when does your catering contract go out to tender
    - I'm a recruiter with some great candidates for you
    - would you be interested in advertising in our magazine
    - our rep is in your area next week and could drop off samples
    - I'd like to introduce our company
    - are you happy with your current phone system provider
    - who heads up your marketing, I have something to pitch
    - we'd like to bid on your request for proposals
    - this isn't a sales call, I just want to share how we've helped similar firms
    - vendor registration
    - we can offer you a free trial for all your staff
    - I represent a wholesaler and would like to quote for your business
    - can I get the email of your facilities manager to send our rates
press:
  name: press and media
  keywords: [press office, media enquiries, journalist, public relations, interview request]
  examples:
    - I have a media enquiry
    - can I speak to your press office
    - I'm calling about a news story
    - we'd like a statement for an article
    - press office
    - media relations
    - communications team
    - I'm a journalist looking for a comment
    - we're running a story tomorrow and want to give you a right of reply
    - is a spokesperson available
    - I'm calling from the local paper
    - could your chief executive come on our breakfast show
    - we'd like permission to film at your building
    - hi, I'm a producer on a consumer programme and we've heard from several of your customers and my deadline's four o'clock
    - who handles your PR
    - I have a question about your press release
    - can you confirm the reports on the record
    - add me to your media list
    - I'm fact checking an article that mentions you
    - do you have high resolution photos we can publish
    - I host a podcast and would love to interview someone
    - will you be issuing a statement on this morning's incident
    - this is the newsdesk
    - I'm a freelance writer working on a feature
    - when does the embargo lift
    - how do I get press accreditation for the launch
    - we're making a documentary and hoped you'd take part
    - what time is the news conference
    - our readers have been asking and I'd like your side of it
missed_call:
  name: returning a call
  keywords: [missed call, returning a call, you called me, voicemail, call back]
  examples:
    - I missed a call from you
    - I'm returning a call
    - someone called me from this number
    - you left me a voicemail
    - missed call
    - returning your call
    - you rang me
    - this number came up on my phone
    - somebody left a voicemail asking me to ring back
    - I don't know what it's about, I was just told to call
    - I was driving and couldn't pick up
    - who's been trying to reach me
    - you've called three times today and left no message
    - oh hello, I was out in the garden and by the time I got to the phone it had stopped and it gave this number
    - I got a text asking me to get in touch
    - my wife says someone from there phoned for me
    - the message was so muffled I didn't catch the name
    - did you just call me
    - I was talking to one of your people and we got cut off
    - I'm calling back as requested
    - there's a note on my desk to phone you
    - I missed the callback I'd booked
    - it rang once and stopped
    - a lady left a message on my machine yesterday
    - sorry I was in a meeting when you tried me
    - what were you ringing about
    - we seem to be playing phone tag
    - I saw you on my caller ID
    - someone wanted a word with me this morning apparently
correspondence:
  name: a letter or email
  keywords: [chasing a letter, no reply to my email, correspondence, letter received, mail room]
  examples:
    - I'm calling about a letter I received
    - you sent me a letter
    - my email hasn't been answered
    - did you receive my letter
    - chasing a letter
    - unanswered email
    - correspondence
    - I wrote to you a month ago and I've had no reply
    - did you get my email
    - I sent it recorded delivery and want to check it arrived
    - you said you'd put it in writing and nothing's come
    - how long do you take to answer emails
    - I filled in the contact form and never heard back
    - hello, I posted you some forms a fortnight ago and I'm starting to worry they've gone astray
    - I've had a letter from you and can't make sense of it
    - could you resend the letter, I've mislaid it
    - all I've had is an automatic acknowledgement
    - my email to you bounced
    - has my fax come through
    - when will I get my original documents back
    - the letter mentions an enclosure but there wasn't one
    - I'm following up on a message I sent last Tuesday
    - has anyone actually read what I sent
    - I was promised a confirmation email and it's not in spam either
    - you've sent two letters that say different things
    - what's the best email to send this to
    - I mailed the paperwork back, has it been logged
    - only the first page of your letter came
    - still waiting on a written answer
login:
  name: logging in online
  keywords: [password reset, login, online account, locked out, username, verification code]
  examples:
    - I can't log in to my account
    - I forgot my password
    - how do I reset my password
    - my login isn't working
    - password reset
    - can't log in
    - forgot my username
    - I'm locked out of my online account
    - it says my password's wrong and I know it isn't
    - the reset link never comes
    - how do I register for the website
    - the six digit code isn't arriving
    - too many attempts, it says
    - hi, my son set up the online thing for me and he's away and I've no idea what he put for the password
    - it doesn't recognise my email when I sign in
    - I can't remember my memorable word
    - the link had expired by the time I clicked it
    - I've changed phones and lost my authenticator
    - I'd like to change my password
    - it keeps sending me back to the sign in page
    - it says an account already exists but I never made one
    - how do I turn on two step verification
    - unlock my web access please
    - I can't get into the portal
    - what's my user ID
    - every new password I try gets rejected
    - I don't know the answers to my own security questions
    - the temporary password doesn't work
    - I need an activation code to set up my online profile
bereavement:
  name: a bereavement
  keywords: [bereavement, death of a customer, deceased, passed away, executor, probate]
  examples:
    - I need to report a death
    - I'm calling about someone who has died
    - my husband has died
    - who do I tell about a death
    - bereavement
    - report a death
    - deceased customer
    - my mother passed away last week
    - I lost my husband and everything was in his name
    - I'm the executor of my uncle's estate
    - do you need to see the death certificate
    - you keep writing to my late wife
    - dad died and I'm going through his papers
    - hello, I'm not sure who I need, my sister died on Sunday and I found your name in her things
    - we've now got the grant of probate
    - I'm a solicitor dealing with the estate of one of your customers
    - what do I have to do when someone dies
    - I've recently been widowed
    - is anything owed to or by the estate
    - he's no longer with us, I'm afraid
    - can it be put in my name now that she's gone
    - there was no will and I'm next of kin
    - I already told you he'd died and you're still sending things
    - the funeral was yesterday and I'm starting on the phone calls
    - one of our residents has died and she was with you
    - will an interim certificate from the coroner do
    - my partner was killed in an accident and I need to let you know
    - I'm winding up my grandmother's affairs
    - there's been a death in the family and I need to notify you
data_request:
  name: personal data requests
  keywords: [data protection, subject access request, privacy, GDPR, delete my data, personal data]
  examples:
    - I want a copy of my personal data
    - can you delete my data
    - what information do you hold about me
    - I'm calling about data protection
    - data protection
    - subject access request
    - privacy officer
    - I want a copy of everything you hold about me
    - please delete all my personal data
    - who have you shared my information with
    - how long do you keep my records
    - can I get the recording of my call last week
    - I'm exercising my right to be forgotten
    - hi, I read that you'd had a data breach and I want to know whether my details were part of it
    - I have a GDPR question
    - do not sell my personal information
    - you've sent me someone else's private details
    - I'd like the CCTV footage that I appear in
    - where can I read your privacy policy
    - it's been over a month since my access request
    - why do you need to store my date of birth
    - I withdraw my consent to you processing my data
    - who's been looking at my file
    - is my information kept overseas
    - one of your staff gave my details to a third party
    - I'd like my data in a form I can take elsewhere
    - what exactly do you know about me
    - wipe me from your systems
    - are you using my information to train computers
marketing_opt_out:
  name: stopping marketing
  keywords: [unsubscribe, opt out, stop marketing, mailing list, do not call, marketing preferences]
  examples:
    - I want to unsubscribe
    - please stop sending me marketing emails
    - how do I opt out of marketing
    - I don't want any more sales calls
    - unsubscribe
    - opt out
    - do not call
    - take me off your mailing list
    - I'm sick of getting your offers
    - stop sending me promotional texts
    - I clicked unsubscribe and they still keep coming
    - your salespeople ring every evening and I want it to end
    - no more catalogues please
    - hello, every week there's another glossy leaflet from you and it goes straight in the recycling, it's such a waste
    - I never signed up for this newsletter
    - how do I change my marketing preferences
    - I only want to hear from you when it's important
    - I replied stop and got another one
    - you're flooding my inbox
    - I'm on the do not call registry
    - quit sending junk mail
    - I'm not a customer and I don't want your adverts
    - can I get fewer emails, once a month is plenty
    - I ticked the box by mistake
    - don't send me any more surveys
    - I'm not interested and never will be so stop phoning
    - remove this number from your campaigns
    - keep the reminders but lose the promotions
    - my elderly mother keeps getting your sales letters and they upset her
accessibility:
  name: accessibility and interpreters
  keywords: [accessibility, interpreter, large print, wheelchair access, sign language, disability adjustments]
  examples:
    - I need an interpreter
    - do you have wheelchair access
    - can I get it in large print
    - I'm calling about disabled access
    - interpreter
    - large print
    - wheelchair access
    - I'm deaf and find the phone very hard
    - can you send things in braille
    - is there a ramp at your entrance
    - does anyone there speak Polish
    - my English is not good, I need translator
    - I can't read your letters, the writing's too small
    - hi, my son's autistic and gets overwhelmed in busy places so is there a quiet room we could use when we come
    - can you book a sign language interpreter
    - do you have a hearing loop
    - my screen reader can't cope with your website
    - may I bring my guide dog
    - I can't manage stairs, is there a lift
    - Spanish please
    - I need a disability accommodation
    - is the information available in other languages
    - I have a stammer and need people to give me time
    - please note on my record that I'm partially sighted
    - have you got an accessible toilet
    - I'm dyslexic, could I have help with the forms
    - do you take relay calls
    - is there an easy read version
    - will my mobility scooter fit through the doors
lost_property:
  name: lost property
  keywords: [lost property, lost and found, left something behind, item handed in]
  examples:
    - I left something at your place
    - do you have a lost and found
    - I'm calling about lost property
    - has anyone handed in my phone
    - lost property
    - lost and found
    - left my coat
    - I think I left my umbrella there this morning
    - has anyone handed in a set of keys
    - my glasses must be on your counter
    - my little girl dropped her teddy somewhere in your building
    - I put my phone down in your waiting area and walked off
    - how long do you keep things people leave behind
    - hi, I was in yesterday about three and when I got home I only had one earring, could somebody have a look
    - I found a ring in your car park
    - did the cleaners come across a blue scarf
    - you've got my bag, when can I collect it
    - I left a folder on the chair by the door
    - could you check the restroom for a watch
    - my dad came home without his walking stick
    - can you post my hat back to me
    - I've picked up someone else's jacket from your place by mistake
    - my charger's still plugged into your wall
    - it's a black backpack with a laptop in it, has it turned up
    - I forgot my water bottle when I visited
    - who do I ask about something I mislaid on your premises
    - my hearing aid fell out somewhere in your lobby
    - one of your workers left a toolbox at my house
    - if my gloves turn up could you give me a ring
accounts_payable:
  name: supplier invoices
  keywords: [accounts payable, supplier invoice, purchase order, remittance advice, purchase ledger, vendor payment]
  examples:
    - can I speak to accounts payable
    - our invoice hasn't been paid
    - I'm a supplier chasing a payment
    - when will you pay our invoice
    - accounts payable
    - purchase ledger
    - remittance advice
    - I'm chasing an invoice we sent you in March
    - we did the work and you haven't paid us
    - when's your next payment run
    - I need a purchase order number before I can bill you
    - where should we email our invoices
    - you've short paid our last invoice
    - good morning, it's credit control at one of your suppliers, you've three invoices past sixty days and we'll have to put you on stop
    - we've had a payment from you and can't tell what it's for
    - has our invoice been approved
    - we're a vendor and our bank details have changed
    - you've paid us twice
    - I freelanced for you and I'm still waiting for my fee
    - what are your payment terms for suppliers
    - the supplier portal rejected our invoice
    - I'd like to reconcile our statement with your ledger
    - we've issued you a credit note
    - do you need our tax form before you can pay us
    - the check you mailed our company never came
    - your PO doesn't match what we delivered
    - who in finance pays the contractors
    - we'll be adding late payment interest to what you owe us
    - I'm a subcontractor and my bill's overdue
suspicious_contact:
  name: a suspicious call or message
  keywords: [scam call, phishing, suspicious text, fake email, is this genuine, impersonation]
  examples:
    - I want to report a scam call
    - is this text really from you
    - I got a suspicious email
    - I'm calling about a scam message
    - phishing email
    - scam text
    - suspicious call
    - I've had a text saying it's from you and I'm not sure it is
    - was that really you who rang me
    - someone claiming to be from your office asked for my password
    - this email has your logo but the address looks odd
    - where do I forward a fake message
    - is this letter genuine
    - hello, a man phoned saying he was one of yours and got very pushy so I put the phone down and rang the number I know
    - it says I'm owed a refund and to click a link
    - would you ever ask for my card details by text
    - there's a website pretending to be you
    - somebody's at my door saying you sent them
    - I got a recorded message threatening to cut me off unless I pressed one
    - I clicked the link before I thought, was it yours
    - the caller wanted me to read out a code
    - I think your number's being spoofed
    - an account on social media is messaging people in your name
    - they wanted paying in gift cards and said they were you
    - how can I tell if a message is really from you
    - it's full of spelling mistakes and says act now
    - I didn't give them anything but thought you should know
    - just checking this is legit before I reply
    - scammers are using your name
third_party:
  name: acting for someone else
  keywords: [power of attorney, on behalf of, third party authority, authorised representative, carer, guardianship]
  examples:
    - I'm calling on behalf of someone else
    - I want to register a power of attorney
    - can someone else speak for me
    - how do I act on my mother's behalf
    - power of attorney
    - third party authority
    - authorized representative
    - I need to be able to deal with things on my mother's behalf
    - dad has dementia and can't manage his affairs any more
    - how do I register a lasting power of attorney
    - I'd like my daughter to be able to speak for me
    - you won't talk to me because it's in my husband's name
    - I'm her carer, what do you need from me
    - hi, my brother's in hospital and will be for months and somebody has to look after all this for him
    - I've been appointed legal guardian
    - can I give permission over the phone for my son to handle it
    - I want to take away my nephew's authority to act
    - is there a consent form for a representative
    - I'm a support worker calling for a client
    - we have a court of protection order
    - have you got the power of attorney I sent on file yet
    - can his letters come to me since I look after everything
    - my wife's deployed overseas and I need to act for her
    - there are two attorneys, can either of us call
    - I'm being made conservator for my aunt
    - can I nominate a trusted person in case I get ill
    - my neighbour's asked me to ring for her as she can't cope with it
    - do you need the original document or a certified copy of the POA
    - am I listed as someone you can talk to about mum
donations:
  name: donations and sponsorship
  keywords: [sponsorship, donation request, charity, raffle prize, fundraising, community grant]
  examples:
    - I'm calling to ask for a donation
    - would you sponsor our event
    - can you donate a raffle prize
    - we're looking for a sponsor
    - sponsorship
    - donation request
    - charitable giving
    - would you give a prize for our raffle
    - our under tens need a sponsor for their shirts
    - I'm running a marathon for charity and hoped you'd back me
    - do you have a community fund
    - who do I ask about support for a local event
    - could we hold a collection outside your entrance
    - hello, I'm on the committee for the village fete and we're asking around to see if anyone can chip in
    - how do we become your charity of the year
    - we're a nonprofit looking for corporate partners
    - do you match what your staff raise
    - have you any old computers you could give us
    - I'd like to make a donation
    - we're after items for a silent auction
    - your logo would go on the banner in return for a contribution
    - has our sponsorship request been considered
    - could your staff do a volunteering day at our shelter
    - the food bank is running low and we wondered if you'd help
    - can we leave a charity tin on your counter
    - you supported our gala last year, will you again
    - who looks after corporate social responsibility
    - I'd like to leave you something in my will
    - we're fundraising for a new playground
staff_member:
  name: reaching a member of staff
  keywords: [staff directory, dial by name, extension number, named person, leave a message]
  examples:
    - I'm trying to reach someone who works there
    - can you put me through to an extension
    - I want to leave someone a message
    - I'm calling for a particular person
    - staff directory
    - dial by name
    - extension list
    - I'm trying to reach a particular person who works there
    - I've got her name but not her extension
    - can I leave a message for one of your colleagues
    - he gave me his card but the direct line just rings out
    - is the lady I saw last week in today
    - it's a personal call, my wife works there
    - hi, I've been dealing with the same chap all along and I'd rather go back to him than start again
    - does she still work for you
    - I know the extension I want
    - could I have his voicemail
    - what's the direct number for your director's assistant
    - I only know his first name
    - when is she back from leave
    - who's covering for him while he's away
    - I've a meeting with one of your staff and need to tell her I'm running late
    - this is the school, we need to get hold of a parent who works for you
    - can you look someone up by surname
    - I was told to ask for a specific person
    - is he at his desk
    - I'm an old colleague trying to get in touch with someone there
    - could you page her for me
    - I got an out of office and need to find him

# A council's or city hall's main number. Put in your own extensions, and delete the services that you lack.

sip:
  listen: 127.0.0.1:5060
  # registrar: pbx.example.com   # without a phone system, callers hear where they would go
  # user: 700
  # password_env: SIP_PASSWORD

operator: 100

# hours:
#   time_zone: Europe/London
#   open: {mon-fri: 9:00-17:00}

# `like:` names topics of the library, which `callsteer topics council` lists. Add `examples:` of your own for
# whatever your callers say differently.
services:
  waste:
    extension: 201
    name: bins and recycling
    like:
      - council/missed_bins
      - council/new_bins
      - council/collection_days
      - council/bulky_waste
      - council/recycling_centre
  street_care:
    extension: 202
    name: litter and fly-tipping
    like: [council/fly_tipping, council/street_cleaning, council/graffiti, council/abandoned_vehicles]
  council_tax:
    extension: 203
    like: council/council_tax
  benefits:
    extension: 204
    like: council/benefits
  housing:
    extension: 205
    name: housing
    like:
      - council/housing_repairs
      - council/homelessness
      - council/housing_applications
      - council/housing_rent
  parking_permits:
    extension: 206
    name: parking permits and blue badges
    like: [council/parking_permits, council/blue_badges]
  parking_tickets:
    extension: 207
    like: council/parking_tickets
  highways:
    extension: 208
    name: roads and street lights
    like:
      - council/potholes
      - council/street_lights
      - council/traffic_and_roadworks
      - council/snow_and_gritting
      - council/drains_and_flooding
  planning:
    extension: 209
    name: planning and building control
    like: [council/planning, council/building_control]
  environmental_health:
    extension: 210
    name: noise, pests or food safety
    like: [council/noise, council/pests, council/food_safety]
  registrars:
    extension: 211
    like: council/registrars
  elections:
    extension: 212
    like: council/elections
  school_places:
    extension: 213
    like: council/school_places
  adult_care:
    extension: 214
    like: council/adult_care
  childrens_services:
    extension: 215
    like: council/childrens_services
  complaints:
    extension: 216
    like: common/complaint

# A shop that also delivers. Put in your own extensions, and delete the services that you lack.

sip:
  listen: 127.0.0.1:5060
  # registrar: pbx.example.com   # without a phone system, callers hear where they would go
  # user: 700
  # password_env: SIP_PASSWORD

operator: 100

# hours:
#   time_zone: Europe/London
#   open: {mon-fri: 9:00-17:00}

# `like:` names topics of the library, which `callsteer topics shop` lists. Add `examples:` of your own for
# whatever your callers say differently.
services:
  deliveries:
    extension: 201
    name: a delivery
    like: [shop/order_status, shop/missing_delivery, shop/reschedule_delivery]
  order_changes:
    extension: 202
    name: changing or cancelling an order
    like: [shop/cancel_order, shop/change_order]
  returns:
    extension: 203
    name: returns and refunds
    like: [shop/returns, shop/refunds, shop/exchanges]
  wrong_or_damaged:
    extension: 204
    name: a wrong or damaged item
    like: [shop/damaged_goods, shop/wrong_item]
  repairs:
    extension: 205
    name: warranty, repairs and parts
    like: [shop/warranty, shop/spare_parts, shop/product_support]
  sales:
    extension: 206
    name: buying something
    like:
      - shop/place_order
      - shop/stock
      - shop/prices
      - shop/offers
      - shop/product_advice
      - shop/delivery_options
  payments:
    extension: 207
    name: payments
    like: [shop/payment, shop/instalments, shop/receipts]
  collections:
    extension: 208
    like: shop/click_and_collect
  gift_cards:
    extension: 209
    name: gift cards and loyalty points
    like: [shop/gift_cards, shop/loyalty]
  trade:
    extension: 210
    like: shop/trade
  complaints:
    extension: 211
    like: common/complaint

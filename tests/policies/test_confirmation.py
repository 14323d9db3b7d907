import pytest

from policies.confirmation import answer, confirmation


@pytest.mark.parametrize(
    ("page", "quotation"),
    [
        ("Sorry, no booking confirmed\nPlease try another day.", "booking confirmed"),
        ("No booking confirmed", "No booking confirmed"),
        ("No seat was held for you", "seat was held"),
        ("Your table is not reserved", "Your table is not reserved"),
        ("Thank you for your order\nOrder 4821\nYour card was declined.", "Thank you for your order"),
        ("The payment did not go through\nReference HB-4821", "Reference HB-4821"),
        ("Thank you for your order\nYour order has been cancelled", "Thank you for your order"),
        ("Reference HB-4821\nStatus: not confirmed", "Reference HB-4821"),
        ("We will write when your booking is confirmed.", "your booking is confirmed"),
        ("If there is room, your booking is confirmed.", "your booking is confirmed"),
        ("Is my booking confirmed?", "booking confirmed"),
        ("Obrigado pelo pedido\nO pagamento não foi aprovado", "Obrigado pelo pedido"),
        ("Ihre Buchung wurde nicht bestätigt", "Ihre Buchung wurde"),
        ("Grazie per l'ordine\nSi è verificato un problema", "Grazie per l'ordine"),
        ("Room: Sea view room", "Sea view room"),
        ("Name: It is all booked", "It is all booked"),
        ("We miss you", "you"),
    ],
)
def test_these_confirm_nothing(page, quotation):
    assert confirmation(quotation, [page], ["Sea view room", "It is all booked"], books=True) is None


@pytest.mark.parametrize(
    ("sentence", "quotation", "beside"),
    [
        ("Booking confirmed", "Booking confirmed", "No payment is needed today."),
        ("Your booking is confirmed and no deposit is due.", "booking is confirmed", "Dogs are not accepted."),
        ("Thanks, Dr. Reis, order No. 12 is confirmed!", "is confirmed", "Parking is not available."),
        ("Your non-refundable booking is confirmed.", "booking is confirmed", "Report an error"),
        ("You are booked.", "You are booked", "If you have not received our e-mail, try again later."),
        ("You are booked.", "You are booked", "Payment failed?\nBookings cancelled late are charged.\nCancelled"),
        ("Your subscription was cancelled.", "subscription was cancelled", "We are sorry to see you go."),
        ("Your permit is renewed until 2028.", "Your permit is renewed", ""),
        ("Pagamento no cartão confirmado", "cartão confirmado", "Não responda a este e-mail."),
        ("The Comedy of Errors is booked.", "The Comedy of Errors", "The Comedy of Errors, row C"),
        ("ご予約が完了しました。", "予約が完了", "ありがとうございました。"),
    ],
)
def test_a_quotation_is_widened_to_its_sentence_and_ordinary_small_print_is_no_failure(sentence, quotation, beside):
    page = f"Harbour Inn\nWelcome back. {sentence}\n{beside}"
    assert confirmation(quotation, [page], ["The Comedy of Errors"], books=True) == sentence


def test_a_failure_on_a_later_page_undoes_a_confirmation_and_one_on_an_earlier_page_does_not():
    thanks, declined = "Thank you for your order", "Your payment failed"
    assert confirmation(thanks, [thanks, declined], []) is None
    assert confirmation(thanks, [declined, thanks], []) == thanks


def test_a_pending_order_may_be_not_confirmed_yet_but_may_not_have_failed():
    page = "Your booking is not confirmed until you pay."
    assert confirmation("until you pay", [page], [], pending=True) == page
    assert confirmation("until you pay", [f"{page}\nThe order failed."], [], pending=True) is None


def test_bad_news_is_an_answer():
    assert answer("sold out", ["Jazz Night\nSorry, Friday is sold out."], []) == "Sorry, Friday is sold out."
    assert answer("Jazz Night", ["Jazz Night"], ["Jazz Night"]) is None

import pytest

from engine import Example, Router, Settings

CLINIC = {
    "appointments": [
        "I'd like to book an appointment",
        "can I see the doctor on Monday",
        "I need to move my appointment",
        "cancel my visit tomorrow",
        "is there a free slot with the nurse",
        "I want to make a booking for a check up",
    ],
    "prescriptions": [
        "I need a repeat prescription",
        "I've run out of my pills",
        "is my medication ready to collect",
        "can you send my prescription to the pharmacy",
        "I need more inhalers",
        "refill my medicine please",
    ],
    "results": [
        "are my test results back",
        "I'm calling about my blood test",
        "has the lab sent anything",
        "what did the scan show",
        "I'm waiting for my x-ray result",
        "did you get the results of my sample",
    ],
}


@pytest.fixture(scope="session")
def clinic():
    return [Example(label, text) for label, texts in CLINIC.items() for text in texts]


@pytest.fixture(scope="session")
def typed():
    """Settings that skip synthesis."""
    return Settings(spoken_examples=0)


@pytest.fixture(scope="session")
def clinic_router(clinic, typed):
    return Router.train(clinic, typed)


@pytest.fixture(scope="session")
def demo_router(trained_demo):
    return Router.load(trained_demo / ".callsteer" / "model.npz")

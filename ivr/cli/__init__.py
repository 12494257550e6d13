"""The command line. Each command imports what it needs when it runs, so that the rest start fast."""

import sys
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from engine.errors import CallsteerError

app = typer.Typer(
    help='A SIP call router that asks "How may I help you?" and understands the answer.',
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)

CONFIG = Path("config.yaml")
Config = Annotated[Path, Option("--config", "-c", metavar="FILE", help="The configuration.")]
TraceSip = Annotated[bool, Option("--trace-sip", help="Show SIP messages, with secrets and keys hidden.")]


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("callsteer", version("callsteer"))
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


@app.command()
def init(
    folder: Annotated[Path, Argument(metavar="DIR")],
    template: Annotated[
        str, Option(metavar="TRADE", help="bank, clinic, council, insurer, school, shop, telecom or utility.")
    ] = "bank",
) -> None:
    """Write a working line and its prompts into DIR."""
    from ivr.cli import project

    project.init(folder, template)


@app.command()
def topics(wanted: Annotated[str, Argument(metavar="[TRADE|WORD|TOPIC]")] = "") -> None:
    """List the library's topics for `like:`, or show the examples of one."""
    from ivr.cli import project

    project.topics(wanted)


@app.command()
def check(
    config: Config = CONFIG,
    connect: Annotated[
        bool, Option("--connect", help="Also test the connection to the phone system.")
    ] = False,
    trace_sip: TraceSip = False,
) -> None:
    """Validate everything, and run the expected conversations."""
    from ivr.cli import project

    if not project.check(config, connect, trace_sip):
        raise typer.Exit(1)


@app.command()
def serve(
    config: Config = CONFIG,
    verbose: Annotated[bool, Option("--verbose", "-v", help="Also log each turn as it happens.")] = False,
    trace_sip: TraceSip = False,
    log_format: Annotated[
        Literal["text", "json"], Option(envvar="CALLSTEER_LOG_FORMAT", help="How the log is written.")
    ] = "text",
) -> None:
    """Take calls, after fetching models and training if needed."""
    from ivr.cli import serving

    serving.serve(config, verbose, trace_sip, log_format)


class _InOrder(typer.core.TyperCommand):
    """Notes the order of the options, which the parser otherwise keeps only within each."""

    def parse_args(self, ctx: typer.Context, args: list[str]) -> list[str]:  # type: ignore[override]
        ctx.meta["order"] = [option.name for option in self.make_parser(ctx).parse_args(list(args))[2]]
        return super().parse_args(ctx, args)


@app.command(cls=_InOrder)
def call(
    context: typer.Context,
    uri: Annotated[str | None, Argument(help="A SIP URI, or a number at the configured server.")] = None,
    say: Annotated[list[str] | None, Option(metavar="TEXT", help='Speak this; "" stays silent.')] = None,
    wav: Annotated[list[Path] | None, Option(metavar="FILE", help="Play this recording.")] = None,
    press: Annotated[list[str] | None, Option(metavar="KEYS", help="Press these keys.")] = None,
    config: Config = CONFIG,
    trace_sip: TraceSip = False,
) -> None:
    """Place a SIP call and show the conversation. Repeat the options for later turns."""
    from ivr.cli import calling

    values = {"say": iter(say or ()), "wav": iter(wav or ()), "press": iter(press or ())}
    turns = [(kind, str(next(values[kind]))) for kind in context.meta["order"] if kind in values]
    calling.call(uri, turns, config, trace_sip)


@app.command()
def route(
    request: Annotated[list[str], Argument(metavar="TEXT|FILE.wav")],
    as_json: Annotated[bool, Option("--json", help="Print the decision as JSON.")] = False,
    then: Annotated[
        list[str] | None, Option(metavar="TURN", help="The caller's next words, file, or keys ended by #.")
    ] = None,
    caller: Annotated[str, Option(metavar="NUMBER", help="The caller's number, for lookups.")] = "",
    config: Config = CONFIG,
) -> None:
    """Make one decision, and explain it."""
    from ivr.cli import routing

    routing.route(" ".join(request), as_json, config, then or (), caller)


@app.command()
def train(config: Config = CONFIG) -> None:
    """Build the model and the prompts from the configuration."""
    from ivr.cli import project

    project.train(config)


@app.command()
def export(file: Annotated[Path | None, Argument(metavar="[FILE]")] = None, config: Config = CONFIG) -> None:
    """Write the configuration as YAML, with what was published in the console."""
    from ivr.cli import exporting

    exporting.export(file, config)


@app.command()
def fetch(folder: Annotated[Path, Argument(metavar="DIR")], config: Config = CONFIG) -> None:
    """Gather the pretrained models in DIR, for a machine with no network."""
    from ivr.cli import fetching

    fetching.fetch(folder, config)


@app.command()
def evaluate(
    test: Annotated[Path, Argument(help="A labelled file.")],
    train: Annotated[Path | None, Option(metavar="FILE", help="Train on this file alone.")] = None,
    predictions: Annotated[Path | None, Option(metavar="OUT.csv", help="Write each row's decision.")] = None,
    report: Annotated[Path | None, Option(metavar="OUT.html", help="Write a page with plots.")] = None,
    config: Annotated[
        Path | None, Option("--config", "-c", metavar="FILE", help="The configuration.")
    ] = None,
) -> None:
    """Score the configured router, or one trained on another file."""
    from ivr.cli import routing

    routing.evaluate(test, train, predictions, report, config if train else config or CONFIG)


def main() -> None:
    try:
        app()
    except CallsteerError as error:
        sys.exit(f"Error: {error}")

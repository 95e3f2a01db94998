//! The words that clap adds to the help text, in the current language.

use clap::{Arg, ArgAction, Command, CommandFactory};

use super::args::Cli;
use crate::text::{Text, t};

pub fn command() -> Command {
    let mut command = Cli::command();
    // This adds `--help`, `--version` and the `help` command, so that they can be reworded.
    command.build();
    translated(command)
}

/// Reads as much of a command line as makes sense, even one that asks for help.
pub fn lenient_command() -> Command {
    let help = Arg::new("help").short('h').long("help").global(true).action(ArgAction::SetTrue);
    Cli::command().ignore_errors(true).disable_help_flag(true).arg(help)
}

fn translated(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about(Text("help-help-command").get());
    }
    let usage = Text("help-usage");
    command
        .help_template(format!("{{about-with-newline}}\n{usage}: {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(Text("help-commands").get())
        .mut_args(translated_argument)
        .mut_subcommands(translated)
}

fn translated_argument(argument: Arg) -> Arg {
    let mut help = match argument.get_action() {
        ArgAction::Help => t!("help-help"),
        ArgAction::Version => t!("help-version"),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    let values = argument.get_possible_values();
    let values: Vec<_> = values.iter().map(|value| value.get_name()).collect();
    let has_values = argument.get_action().takes_values() && !values.is_empty();
    if has_values && !argument.is_hide_possible_values_set() {
        help = t!("help-with-values", help = help, values = values.join(", "));
    }
    let heading = match () {
        () if argument.is_global_set() => Text("help-common-options"),
        () if argument.is_positional() => Text("help-arguments"),
        () => Text("help-options"),
    };
    // Under a heading of our own, clap would sort positional arguments by name.
    let order = argument.get_index().unwrap_or(argument.get_display_order());
    let argument = argument.display_order(order);
    argument.help(help).long_help(None).help_heading(heading.get()).hide_possible_values(has_values)
}

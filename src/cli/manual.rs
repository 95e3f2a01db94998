//! Shell completions and the manual page, both made from the arguments' definitions.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::args::Cli;

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "madang", &mut script);
    script
}

/// One page, with a section for each command.
pub fn page(out: &mut dyn Write) -> io::Result<()> {
    let madang = Cli::command();
    let whole = Man::new(madang.clone());
    whole.render_title(out)?;
    whole.render_name_section(out)?;
    whole.render_synopsis_section(out)?;
    whole.render_description_section(out)?;
    whole.render_options_section(out)?;
    for command in madang.get_subcommands() {
        let name = format!("madang {}", command.get_name());
        let about = command.get_about().unwrap_or_default();
        writeln!(out, ".SH \"{}\"\n{about}.", name.to_uppercase())?;
        let part = Man::new(command.clone().bin_name(name).disable_help_flag(true));
        let mut body = Vec::new();
        part.render_synopsis_section(&mut body)?;
        part.render_options_section(&mut body)?;
        for line in String::from_utf8_lossy(&body).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    writeln!(out, ".SH \"EXIT STATUS\"\n0 for success, 1 for a failure, 2 for wrong usage.")
}

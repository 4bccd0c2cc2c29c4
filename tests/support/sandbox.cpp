#include "support/sandbox.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

#include "util/escape.hpp"

namespace fourinarow::test {

std::ostream& operator<<(std::ostream& stream, const Run& run) {
    return stream << "status " << run.status << "\nout: " << run.out << "\nerr: " << run.err;
}

Sandbox::Sandbox() {
    std::string name = std::filesystem::temp_directory_path() / "fourinarow-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) {
        throw std::runtime_error("cannot make " + name);
    }
    folder_ = name;
    std::filesystem::create_directory(path(".run"));
    std::filesystem::create_directory_symlink(source_folder / "examples", path("examples"));
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

void Sandbox::write(const std::string& name, const std::string& contents) const {
    std::ofstream(path(name), std::ios::binary) << contents;
}

std::string Sandbox::read(const std::string& name) const {
    return contents_of(path(name));
}

std::string Sandbox::command(const std::string& script) const {
    const std::string name = ".run/script-" + std::to_string(++scripts_);
    write(name, "cd " + shell_word(folder_.native()) + " && export HOME=$PWD TERM=xterm PATH=" +
                    shell_word(FOURINAROW_PROGRAM_FOLDER) +
                    ":$PATH || exit\nunset NO_COLOR COLORTERM FOURINAROW_COUNT_FILE\n" + script);
    return "exec bash " + shell_word(path(name).native());
}

Run Sandbox::run(const std::string& script, const std::string& input) const {
    write(".run/in", input);
    const std::string files = shell_word(path(".run").native());
    const std::string line =
        "cat " + files + "/in | " + command(script) + " >" + files + "/out 2>" + files + "/err";
    const int status = std::system(line.c_str());
    return {read(".run/out"), read(".run/err"), WEXITSTATUS(status)};
}

bool Sandbox::has_program(const std::string& program) const {
    const bool found = run("command -v " + program).status == 0;
    if (!found) {
        std::cout << "SKIPPED: " << program << " is not installed\n";
    }
    return found;
}

std::string contents_of(const std::filesystem::path& file) {
    std::ostringstream contents;
    contents << std::ifstream(file, std::ios::binary).rdbuf();
    return contents.str();
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

}  // namespace fourinarow::test

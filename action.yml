name: keyfall
description: Check that a Redis-compatible server expires and evicts keys as Redis does

inputs:
  command:
    description: Starts your server, with {port} and optionally {dir} and {settings}. It runs in the workspace.
  subject:
    description: Any other target, such as docker:IMAGE, in place of command.
  oracle:
    description: The server that is right, or several, one on each line. The default is a recording, and needs no Docker.
    default: published:redis:7.2
  level:
    description: How deep to compare. One of contract, detail and internals.
    default: contract
  known:
    description: The file of expected divergences, as `keyfall known` writes it.
  name:
    description: What the reports call your server.
  skip:
    description: Commands that keyfall must not send, one on each line.
  arguments:
    description: Further arguments of `keyfall run`, one on each line, such as --seed=1.
  artifact:
    description: The name under which the reports are uploaded. If it is empty, they are not.
    default: keyfall-${{ github.job }}-${{ strategy.job-index }}

outputs:
  exit-code:
    description: The exit code of `keyfall run`. The step fails unless it is 0.
    value: ${{ steps.run.outputs.exit-code }}
  reports:
    description: The folder of the reports. It is empty text if the run wrote none.
    value: ${{ steps.run.outputs.reports }}

# No expression stands in a script. Inputs arrive in the environment, where a shell never reads them as code.
runs:
  using: composite
  steps:
    - name: Note the job's PATH
      id: job
      shell: bash
      run: echo "path=$PATH" >> "$GITHUB_OUTPUT"

    - uses: actions/setup-node@v6
      with:
        node-version: 24
        package-manager-cache: false

    - name: Install keyfall
      id: install
      shell: bash
      env:
        JOB_PATH: ${{ steps.job.outputs.path }}
      run: |
        # Nothing takes a folder off PATH again. So from the next step on, the job's own folders come first once more.
        echo "$JOB_PATH" >> "$GITHUB_PATH"
        echo "node=$(command -v node)" >> "$GITHUB_OUTPUT"
        cd "$GITHUB_ACTION_PATH"
        npx --yes "$(node --print 'require("./package.json").packageManager')" \
          install --frozen-lockfile --prod=false --reporter=append-only

    - name: Run keyfall
      id: run
      shell: bash
      env:
        KEYFALL_NODE: ${{ steps.install.outputs.node }}
        KEYFALL_COMMAND: ${{ inputs.command }}
        KEYFALL_SUBJECT: ${{ inputs.subject }}
        KEYFALL_ORACLE: ${{ inputs.oracle }}
        KEYFALL_LEVEL: ${{ inputs.level }}
        KEYFALL_KNOWN: ${{ inputs.known }}
        KEYFALL_NAME: ${{ inputs.name }}
        KEYFALL_SKIP: ${{ inputs.skip }}
        KEYFALL_ARGUMENTS: ${{ inputs.arguments }}
      run: |
        scratch=$(mktemp -d "$RUNNER_TEMP/keyfall.XXXXXX")
        args=(run)
        add_lines() {
          while read -r line; do
            if [[ -n $line ]]; then args+=("$1$line"); fi
          done <<< "$2"
        }
        add_lines --oracle= "$KEYFALL_ORACLE"
        add_lines --level= "$KEYFALL_LEVEL"
        add_lines --known= "$KEYFALL_KNOWN"
        add_lines --name= "$KEYFALL_NAME"
        add_lines --skip= "$KEYFALL_SKIP"
        add_lines "" "$KEYFALL_ARGUMENTS"
        # The folder is new, so no earlier run's badge can pass for this one's.
        args+=("--subject=${KEYFALL_SUBJECT:-cmd:$KEYFALL_COMMAND}" "--out=$scratch/reports")

        run() {
          if [[ ${KEYFALL_COMMAND:+given}${KEYFALL_SUBJECT:+given} != given ]]; then
            echo "keyfall: give the action either a command that starts your server, or a subject" >&2
            return 3
          fi
          "$KEYFALL_NODE" "$GITHUB_ACTION_PATH/dist/src/cli/main.js" "${args[@]}"
        }

        # The runner must not take a server's text for a workflow command.
        resume=$("$KEYFALL_NODE" --print 'crypto.randomUUID()')
        echo "::stop-commands::$resume"
        code=0
        run 2>&1 | tee "$scratch/log" || code=${PIPESTATUS[0]}
        echo "::$resume::"

        echo "exit-code=$code" >> "$GITHUB_OUTPUT"
        if [[ -f $scratch/reports/summary.json ]]; then
          echo "reports=$scratch/reports" >> "$GITHUB_OUTPUT"
        else
          printf '## keyfall\n\n**The run ended with exit code %s, before it had a result.**\n\n%s\n' \
            "$code" "$(tail -n 40 "$scratch/log" | sed 's/^/    /')" >> "$GITHUB_STEP_SUMMARY"
        fi
        exit "$code"

    - uses: actions/upload-artifact@v6
      if: ${{ !cancelled() && steps.run.outputs.reports != '' && inputs.artifact != '' }}
      with:
        name: ${{ inputs.artifact }}
        path: ${{ steps.run.outputs.reports }}

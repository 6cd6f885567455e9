-- Runs the script that the first argument names, and gives it the second.

function love.load(arguments)
  require(arguments[1])(arguments[2])
  love.event.quit()
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end
